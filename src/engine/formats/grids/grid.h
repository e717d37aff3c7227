// Rows of at most two symbols that follow each other in a text.
#pragma once

#include "engine/formats/finding.h"
#include "engine/formats/grids/grid_lines.h"

namespace vivarium::formats {

struct TextGrid {
  Alphabet alphabet;
  int first_line = 0;
  int last_line = 0;
  std::string_view text;
  std::size_t rows = 0;
  std::size_t narrowest = 0;
  std::size_t widest = 0;
  std::size_t most_symbols = 0;  // in a row, less its blanks
  bool has_blank_ends = false;   // some row ends in an empty cell
  bool has_joined_rows = false;  // of several cells, with nothing between them
  bool has_mixed_rows = false;   // with both symbols; otherwise one of them may be a line across the page
  bool has_name = false;         // above it

  // Nothing if it is no more than some words or a line across the page.
  std::optional<Certainty> certainty() const;
};

// The surest, and of those the first.
std::optional<TextGrid> best_grid(Lines lines);

// Takes the lines that it was found in. Throws where it could be read in two ways, or a line outside it may be part of
// it.
PatternFile read_grid(const TextGrid& grid, Lines& lines);

}  // namespace vivarium::formats
