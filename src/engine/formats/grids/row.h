// One line of text, taken as a row of cells.
#pragma once

#include "engine/formats/grids/symbols.h"

namespace vivarium::formats {

struct Row {
  enum class Style : std::uint8_t { joined, spaced, separated };

  // `line` is not trimmed, since a tab at its start is an empty cell. Any line gives a row, of some symbols or other.
  explicit Row(std::string_view line);

  Style style = Style::joined;
  // Without brackets, quotes and separators. A word such as "true" or "1.0" is its digit.
  Symbols cells;

  // Without the blanks at its ends.
  std::u32string_view inner() const;
  std::size_t indent() const { return static_cast<std::size_t>(inner().data() - cells.data()); }
};

// The different symbols of some rows, as far as there are no more than two.
class Alphabet {
 public:
  Alphabet() = default;
  explicit Alphabet(const Row& row);

  bool is_of_a_grid() const { return symbols_.size() <= 2; }
  const Symbols& symbols() const { return symbols_; }
  bool has(Symbol symbol) const;
  Alphabet with(const Alphabet& other) const;

 private:
  void add(Symbol symbol);

  Symbols symbols_;
};

}  // namespace vivarium::formats
