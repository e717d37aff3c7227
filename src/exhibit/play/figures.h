// Small patterns as lists of cells, to be turned and planted.
#pragma once

#include "engine/analysis/figure.h"
#include "engine/life/soup.h"

namespace vivarium::exhibit {

using analysis::Figure;

inline constexpr int orientations = 8;

// From 0 up to `count`, the same on every machine.
inline int random_below(life::Random& random, std::size_t count) { return static_cast<int>(random() % count); }

// These three give cells around the origin.
Figure figure_of_rle(std::string_view rle);
Figure figure_of(const life::Tree& cells);
Figure oriented(const Figure& figure, int orientation);

life::Cell oriented(life::Cell cell, int orientation);

// The cell and its three reflections in the axes through the middle of a board with even sides.
inline std::array<life::Cell, 4> reflections(life::Cell cell) {
  return {{cell, {-1 - cell.x, cell.y}, {cell.x, -1 - cell.y}, {-1 - cell.x, -1 - cell.y}}};
}

}  // namespace vivarium::exhibit
