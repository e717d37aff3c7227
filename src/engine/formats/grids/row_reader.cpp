#include "engine/formats/grids/row_reader.h"

#include <algorithm>

namespace vivarium::formats {
namespace {

base::Error either_alive(Symbol first, Symbol second) {
  return base::Error("either_alive", {{"first", text_of({&first, 1})}, {"second", text_of({&second, 1})}});
}

}  // namespace

RowReader::RowReader(const TextGrid& grid) : grid_(grid) {
  const Symbols& symbols = grid.alphabet.symbols();
  if (symbols.size() == 2) dead_ = dead_one(symbols.front(), symbols.back());
  if (symbols.size() == 1 && is_dead_mark(symbols.front())) dead_ = symbols.front();
}

bool RowReader::is_alive(Symbol symbol) const {
  return grid_.alphabet.has(symbol) && in_capitals(symbol) != in_capitals(dead_.value_or(blank_symbol));
}

void RowReader::check_symbols(const Row& row, std::u32string_view cells) const {
  const Symbols& symbols = grid_.alphabet.symbols();
  if (!dead_) {
    if (symbols.size() == 2) throw either_alive(symbols.front(), symbols.back());
    const std::size_t other_case = cells.find_first_not_of(Symbols{symbols.front(), blank_symbol});
    if (other_case != npos) throw either_alive(symbols.front(), cells[other_case]);
    if (row.style == Row::Style::spaced || (!is_table() && cells.find(blank_symbol) != npos))
      throw base::Error("spaces");
  }
  const bool is_spread = row.style != Row::Style::joined && row.inner().size() > 1;
  if ((is_spread && !is_table()) || (dead_ && cells.find(blank_symbol) != npos)) throw base::Error("uneven_rows");
}

void RowReader::compare_with_first(Shape shape) {
  gaps_.insert(gap_);
  if (!is_picture() && (gaps_.size() > 1 || (!dead_ && gap_ > 0))) fault_ = base::Message{"empty_line"};
  if (shape.width != first_->width && !has_short_rows()) fault_ = base::Message{"uneven_rows"};
  if (shape.indent != first_->indent && dead_ && is_table()) fault_ = base::Message{"uneven_rows"};
  if (shape.indent != first_->indent && !dead_ && !is_table()) fault_ = base::Message{"spaces"};
}

void RowReader::read(const Row& row, std::size_t spaces) {
  const bool has_blank_cells = is_table() && !dead_;
  const std::u32string_view cells = has_blank_cells ? row.cells : row.inner();
  check_symbols(row, cells);
  // Where other rows have kept their last blanks, a short one has lost its first.
  if (++rows_ < grid_.rows && has_blank_cells && grid_.has_blank_ends && cells.size() < grid_.widest)
    throw base::Error("uneven_rows");

  // A dead row above or below all life may be a line across the page, so its fault counts only if more life follows.
  const Shape shape{row.indent() + (is_table() ? 0 : spaces), cells.size()};
  const bool has_life = std::ranges::any_of(cells, [this](Symbol symbol) { return is_alive(symbol); });
  if (first_) compare_with_first(shape);
  if (has_life && fault_) throw base::Error(*fault_);
  if (has_life && !first_) first_ = shape;
  has_uneven_indents_ = has_uneven_indents_ || (has_life && !is_table() && shape.indent != first_->indent);
  if (is_picture() && rows_ > 1) size_.height += static_cast<life::Coord>(gap_);
  gap_ = 0;
  add(cells);
}

void RowReader::add(std::u32string_view cells) {
  const auto alive = [this](Symbol symbol) { return is_alive(symbol); };
  for (auto start = std::ranges::find_if(cells, alive); start != cells.end();) {
    const auto end = std::find_if_not(start, cells.end(), alive);
    cells_.add({start - cells.begin(), size_.height, end - start});
    start = std::find_if(end, cells.end(), alive);
  }
  size_ = {std::max<life::Coord>(size_.width, std::ssize(cells)), size_.height + 1};
  if (is_table() && cells.size() == 2) pairs_.emplace(cells);
  const bool is_edge = rows_ == 1 || rows_ == grid_.rows;
  has_live_border_ = has_live_border_ && !cells.empty() && alive(cells.front()) && alive(cells.back()) &&
                     (!is_edge || std::ranges::all_of(cells, alive));
}

void RowReader::finish(PatternFile& file, bool is_plaintext) {
  // Whoever fills each row to its end writes dead rows too, so the empty lines may be only spacing.
  const bool is_spaced_out =
      grid_.rows > 2 && grid_.narrowest == grid_.widest && gaps_.size() == 1 && !gaps_.contains(0);
  if (is_picture() && !is_plaintext && is_spaced_out) throw base::Error("double_spaced");
  if (has_uneven_indents_ && !grid_.has_mixed_rows && !is_plaintext) throw base::Error("spaces");
  // Life 1.06 has two numbers a line too, but never the same two again.
  if (pairs_.size() == grid_.rows && grid_.alphabet.has(U'1') && dead_.value_or(U'0') == U'0')
    throw base::Error("two_columns");
  // On a dark screen, it is the black tile that stands for the background.
  const Symbols& symbols = grid_.alphabet.symbols();
  if (dead_ && has_live_border_ && (is_alive(U'⬛') || is_alive(U'⚫')))
    throw either_alive(symbols.front(), symbols.back());
  file.stated_size = size_;
  file.cells = cells_.finish();
}

}  // namespace vivarium::formats
