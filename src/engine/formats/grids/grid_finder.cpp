#include <algorithm>

#include "engine/formats/grids/grid.h"

namespace vivarium::formats {
namespace {

// Gives false, and changes nothing, if the row has a third symbol.
bool extend(TextGrid& grid, const GridLine& line, const Alphabet& alphabet, int number) {
  const Alphabet both = grid.alphabet.with(alphabet);
  if (!both.is_of_a_grid()) return false;
  const std::size_t width = line.row.cells.size();
  if (grid.rows++ == 0) {
    grid.first_line = number;
    grid.text = line.text;
    grid.narrowest = width;
  }
  grid.alphabet = both;
  grid.last_line = number;
  grid.text = from_to(grid.text, line.text);
  grid.narrowest = std::min(grid.narrowest, width);
  grid.widest = std::max(grid.widest, width);
  const auto blanks = static_cast<std::size_t>(std::ranges::count(line.row.cells, blank_symbol));
  grid.most_symbols = std::max(grid.most_symbols, width - blanks);
  grid.has_blank_ends = grid.has_blank_ends || line.row.cells.ends_with(blank_symbol);
  grid.has_joined_rows = grid.has_joined_rows || (line.row.style == Row::Style::joined && width > 1);
  grid.has_mixed_rows = grid.has_mixed_rows || alphabet.symbols().size() == 2;
  return true;
}

// Two that share rows are two readings of those, and the longer is right.
void keep_better(std::optional<TextGrid>& best, const TextGrid& grid) {
  if (!grid.certainty()) return;
  const bool is_longer_reading = best && grid.first_line <= best->last_line && grid.rows > best->rows;
  if (!best || grid.certainty() < best->certainty() || (grid.certainty() == best->certainty() && is_longer_reading))
    best = grid;
}

}  // namespace

std::optional<Certainty> TextGrid::certainty() const {
  const Symbols& symbols = alphabet.symbols();
  const bool has_marks = std::ranges::all_of(symbols, is_mark);
  if (symbols.empty()) return std::nullopt;
  if (has_name && has_marks && (alphabet.has(U'.') || alphabet.has(U'O'))) return Certainty::tag;
  if (symbols.size() == 1 && is_dead_mark(symbols.front())) return std::nullopt;
  const bool is_clear = symbols.size() == 2 && dead_one(symbols.front(), symbols.back());
  if (!has_marks) {
    const bool is_rectangle = rows > 1 && narrowest == widest && widest > 2;
    return symbols.size() == 2 && is_rectangle ? std::optional(Certainty::plausible) : std::nullopt;
  }
  if (!is_clear && std::ranges::all_of(symbols, is_dead_mark)) return std::nullopt;
  if (rows > 1) return is_clear && has_mixed_rows ? Certainty::likely : Certainty::plausible;
  const bool is_a_number = alphabet.has(U'1') && widest < 3;
  return is_a_number ? std::nullopt : std::optional(Certainty::possible);
}

// A row of one symbol may end one grid and start the next, so the last of those are followed as a grid of their own.
std::optional<TextGrid> best_grid(Lines lines) {
  std::optional<TextGrid> best;
  TextGrid grid;
  TextGrid tail;
  bool has_name = false;
  GridLines rows(lines);
  while (const auto line = rows.next()) {
    if (line->is_name()) {
      keep_better(best, grid);
      grid = tail = {.has_name = has_name = true};
    }
    if (line->kind != GridLine::Kind::words) continue;
    const Alphabet alphabet(line->row);
    const auto take_row = [&](TextGrid& into) { return extend(into, *line, alphabet, lines.number()); };
    if (!take_row(grid)) {
      keep_better(best, std::exchange(grid, tail));
      if (!take_row(grid)) take_row(grid = {.has_name = has_name});
    }
    if (tail.alphabet.with(alphabet).symbols().size() > 1)
      keep_better(best, std::exchange(tail, {.has_name = has_name}));
    if (alphabet.symbols().size() <= 1) take_row(tail);
  }
  keep_better(best, tail);
  keep_better(best, grid);
  return best;
}

std::optional<Finding> find_grid(Lines lines) {
  const auto grid = best_grid(lines);
  if (!grid) return std::nullopt;
  return Finding{grid->certainty().value(), grid->first_line, grid->text,
                 [grid = *grid](Lines& all, const RuleFinder& /*find*/) { return read_grid(grid, all); }};
}

}  // namespace vivarium::formats
