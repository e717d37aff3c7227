// A few live cells as a plain list, which is the form that objects are compared in.
#pragma once

#include <vector>

#include "engine/life/universe.h"

namespace vivarium::analysis {

// Cells, with all that decides their future.
struct Moment {
  const life::Universe& cells;
  life::Surface surface;
  life::Rule rule;
  life::Generation generation = 0;
};

// Whether its live cells go by a plain rule alone, on a usual surface. Only then are there objects, outcomes and
// growth.
bool has_objects(const Moment& moment);
// Its live cells, under that rule.
std::unique_ptr<life::Universe> without_marks(const Moment& moment);

// In reading order.
using Figure = std::vector<life::Cell>;

inline constexpr auto reading_order = [](life::Cell a, life::Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };

// Its cells may be in any order.
life::Box bounds_of(const Figure& figure);
Figure moved(Figure figure, life::Cell by);
// With the corner of its bounds at the origin.
inline Figure at_origin(const Figure& figure) { return moved(figure, life::Cell{} - bounds_of(figure).corner()); }

// On the open plane, under Conway's rule.
std::unique_ptr<life::Universe> universe_of(const Figure& figure);

// Where a cell beyond a wrapping edge really is. On other surfaces it stays where it is.
life::Cell wrapped(life::Cell cell, life::Surface surface);
Figure wrapped(Figure figure, life::Surface surface);
// The same cells of a torus, moved by whole laps so that the widest gaps lie around them and not among them.
Figure unwrapped(Figure figure, life::Surface surface);

// The ways from a surface to itself, and if it wraps to its eight copies around it.
std::vector<life::Cell> laps_of(life::Surface surface);
// Visits the runs within a box that may reach past a wrapping edge, where they then appear again.
void visit_around(const Moment& moment, life::Box within, const life::RunVisitor& visitor);
// The cells that the rule counts. Throws OutOfRoom if there are more than `most`.
Figure figure_in(const Moment& moment, life::Box within, std::size_t most);

}  // namespace vivarium::analysis
