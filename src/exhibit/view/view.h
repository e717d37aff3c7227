// Which cells lie under which pixels, and how cells are fitted into a part of the screen.
#pragma once

#include <limits>

#include "base/geometry.h"
#include "engine/life/space.h"

namespace vivarium::exhibit {

// Positions are measured from a cell near the screen, so they are as exact far from the origin as close to it.
struct View {
  double pitch = 1;  // pixels from one cell to the next
  double x = 0;      // the pixel of the anchor's top left corner
  double y = 0;
  life::Cell anchor;
  bool is_hexagonal = false;  // each row then lies half a cell to the left of the one above

  // With the middle of `cells` at `center`, or so near it that the corner of `anchor` lies on a whole pixel.
  static View centered(life::Box cells, double pitch, base::Point center, life::Cell anchor);

  // The same view, measured from another cell.
  View anchored_at(life::Cell cell) const;
  life::Cell cell_at(base::Point pixel) const;
  // With hexagons, these two give the least that holds the other.
  life::Box cells_in(base::Rect pixels) const;
  base::Rect pixels_of(life::Box cells) const;

  double lean() const { return is_hexagonal ? 0.5 : 0; }

  bool operator==(const View&) const = default;
};

// What is to be shown whole.
struct Fit {
  static constexpr double even_grid = 6;  // above this pitch, a grid looks uneven unless the pitch is whole

  double width = 0;  // in cells, with any margin
  double height = 0;
  double largest_pitch = std::numeric_limits<double>::infinity();
  double whole_above = std::numeric_limits<double>::infinity();

  double pitch_in(base::Rect room) const;
};

}  // namespace vivarium::exhibit
