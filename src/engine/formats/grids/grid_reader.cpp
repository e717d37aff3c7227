// Reads a grid with its comments, and makes sure that no line around it is one of its rows.
#include <algorithm>

#include "engine/formats/grids/row_reader.h"

namespace vivarium::formats {
namespace {

class Surroundings {
 public:
  Surroundings(const TextGrid& grid, const RowReader& rows) : grid_(grid), rows_(rows) {}

  // For any line outside the grid.
  void check(const Row& row) const {
    if (is_a_row(bare(row.cells))) throw base::Error("stray_row");
  }

  // For the nearest line above it, and below it.
  void check_nearest(const Row& row, bool touches) const {
    const Symbols symbols = bare(row.cells);
    const auto fits = [this](Symbol symbol) { return grid_.alphabet.has(symbol) || is_dead_mark(symbol); };
    if (has_life(symbols) && 2 * std::ranges::count_if(symbols, fits) > std::ssize(symbols)) {
      const auto odd = std::ranges::find_if_not(symbols, fits);
      if (odd == symbols.end()) throw base::Error("stray_row");
      throw base::Error("odd_cells", {{"text", excerpt(text_of({odd, symbols.end()}), 12)}});
    }
    if (has_a_row_at_one_end(row) || (touches && is_like_a_row(row))) throw base::Error("stray_row");
  }

  // For a line that touches it, or a comment within it. A spreadsheet's row may have a cell such as "#N/A".
  void check_for_a_damaged_row(std::string_view line) const {
    const std::size_t separator = grid_.text.find_first_of("\t,;|");
    if (separator == npos) return;
    std::size_t cells = 0;
    std::size_t sound = 0;
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1, ++cells) {
      end = std::min(line.find(grid_.text[separator], start), line.size());
      const Symbols cell = Row(line.substr(start, end - start)).cells;
      sound += cell.empty() || (cell.size() == 1 && grid_.alphabet.has(cell.front())) ? 1 : 0;
    }
    if (cells >= grid_.widest && 2 * sound >= cells) throw base::Error("stray_row");
  }

 private:
  static Symbols bare(Symbols symbols) {
    std::erase_if(symbols, [](Symbol symbol) { return std::u32string_view(U" ,;|[](){}").find(symbol) != npos; });
    return symbols;
  }

  bool has_life(std::u32string_view symbols) const {
    return std::ranges::any_of(symbols, [this](Symbol symbol) { return rows_.is_alive(symbol); });
  }

  std::size_t least_width() const { return rows_.has_short_rows() ? 1 : grid_.most_symbols; }

  bool is_a_row(std::u32string_view symbols) const {
    return symbols.size() >= least_width() && has_life(symbols) &&
           std::ranges::all_of(symbols, [this](Symbol symbol) { return grid_.alphabet.has(symbol); });
  }

  // As in "Here it is: .O."
  bool has_a_row_at_one_end(const Row& row) const {
    const Symbols symbols = rows_.has_short_rows() ? Symbols(row.inner()) : bare(row.cells);
    if (!rows_.has_short_rows()) {
      const std::size_t width = std::min(least_width(), symbols.size());
      return is_a_row(symbols.substr(0, width)) || is_a_row(symbols.substr(symbols.size() - width));
    }
    constexpr std::u32string_view breaks = U" :=";
    return is_a_row(bare(symbols.substr(0, symbols.find_first_of(breaks)))) ||
           is_a_row(bare(symbols.substr(symbols.find_last_of(breaks) + 1)));
  }

  // With other symbols. A line of # is a banner, as in a program's comments.
  bool is_like_a_row(const Row& row) const {
    const Symbols symbols = bare(row.cells);
    if (std::ranges::all_of(symbols, is_dead_mark) || symbols.find_first_not_of(U'#') == npos) return false;
    const bool is_as_wide = symbols.size() == grid_.most_symbols;
    return std::ranges::all_of(symbols, is_mark) || (is_as_wide && (has_life(symbols) || Alphabet(row).is_of_a_grid()));
  }

  const TextGrid& grid_;
  const RowReader& rows_;
};

void read_comment(std::string_view note, PatternFile& file) {
  if (take(note, "Rule:")) {
    read_rule(note, file);
  } else {
    read_note(note, file.about);
  }
}

// Of the last line of words above the grid, or 0.
int nearest_above(const TextGrid& grid, Lines lines) {
  int nearest = 0;
  GridLines all(lines);
  for (auto line = all.next(); line && lines.number() < grid.first_line; line = all.next()) {
    if (line->kind == GridLine::Kind::words) nearest = lines.number();
  }
  return nearest;
}

}  // namespace

PatternFile read_grid(const TextGrid& grid, Lines& lines) {
  using Kind = GridLine::Kind;
  PatternFile file;
  RowReader rows(grid);
  const Surroundings surroundings(grid, rows);
  const int above = nearest_above(grid, lines);
  Lines last_row = lines;
  bool has_passed_nearest = false;
  GridLines all(lines);
  while (const auto line = all.next()) {
    const int number = lines.number();
    const bool is_below = number > grid.last_line;
    if (is_below && line->is_name() && grid.has_name) break;  // another pattern begins
    const bool touches = number + 1 == grid.first_line || number == grid.last_line + 1;
    const bool is_inner_comment = line->kind == Kind::comment && number > grid.first_line && !is_below;
    if (is_inner_comment || (touches && line->kind != Kind::frame))
      surroundings.check_for_a_damaged_row(lines.untrimmed());
    if (line->kind == Kind::comment) read_comment(line->text.substr(1), file);
    if (line->kind == Kind::empty && number > grid.first_line) rows.pass_empty_line();
    if (line->kind != Kind::words) continue;
    if (number >= grid.first_line && !is_below) {
      rows.read(line->row, lines.indent());
      last_row = lines;
      continue;
    }
    surroundings.check(line->row);
    if (number == above || (is_below && !std::exchange(has_passed_nearest, true)))
      surroundings.check_nearest(line->row, touches);
  }
  lines = last_row;
  rows.finish(file, all.is_plaintext());
  return file;
}

}  // namespace vivarium::formats
