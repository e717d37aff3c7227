// Small patterns as lists of cells, to be turned and planted.
#pragma once

#include "engine/life/soup.h"
#include "exhibit/board/board.h"

namespace vivarium::exhibit {

using analysis::Figure;
using StateFigure = std::vector<StateCell>;

inline constexpr int orientations = 8;

// From 0 up to `count`, the same on every machine.
inline int random_below(life::Random& random, std::size_t count) { return static_cast<int>(random() % count); }

// All that are not empty, in reading order.
StateFigure cells_on(const Board& board);
Figure places_of(const StateFigure& figure);
StateFigure moved(StateFigure figure, life::Cell by);
Board board_with(const StateFigure& figure, life::Surface surface, const life::Rule& rule);

// The shares that a rule's states ask for, strewn over a grid, the last state first. Each cell draws one number from
// the seed, so other shares change no more cells than they must.
StateFigure strewn(const life::Traits& rule, life::Box grid);

// These two give cells around the origin.
StateFigure figure_of(const life::Tree& cells, const life::Rule& rule);
StateFigure oriented(StateFigure figure, int orientation);

life::Cell oriented(life::Cell cell, int orientation);

// The cell and its three reflections in the axes through the middle of a board with even sides.
inline std::array<life::Cell, 4> reflections(life::Cell cell) {
  return {{cell, {-1 - cell.x, cell.y}, {cell.x, -1 - cell.y}, {-1 - cell.x, -1 - cell.y}}};
}

inline double length_of(life::Cell way) { return std::hypot(way.x, way.y); }

}  // namespace vivarium::exhibit
