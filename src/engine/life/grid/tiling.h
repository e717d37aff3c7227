// How a grid is cut into tiles. kernel.h gives the idea.
#pragma once

#include "engine/life/space.h"
#include "engine/life/surface.h"

namespace vivarium::life {

// In a Bitmap's coordinates. Both boxes start on a word.
struct Tile {
  Box proper;
  Box with_halo;              // ends at a wall, but goes on past a wrapping edge
  bool wraps_across = false;  // the tile is as wide as a wrapping grid, and so is its own neighbor
  bool wraps_down = false;
};

Coord tile_count(Extent grid);
Tile tile_of(Extent grid, Edges edges, Coord index, Coord generations);
// How many of the `remaining` generations the next pass does.
Coord pass_length(Extent grid, Generation remaining);

}  // namespace vivarium::life
