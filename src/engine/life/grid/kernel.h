// The vector code of the bounded grid, compiled for every instruction set and chosen at run time.
//
// A pass cuts the grid into tiles that fit the second-level cache. Each is copied into a Slab with a halo of its
// machine, and advanced there by up to 64 generations. What lies beyond the halo is unknown, and the error creeps
// inward by one cell a generation, so it never reaches the tile proper. Main memory is thus read once in 64
// generations, and tiles need nothing from each other. A grid that is one tile has no halo, and takes longer passes.
#pragma once

#include <span>

#include "engine/life/circuits/wiring.h"
#include "engine/life/grid/slab.h"

namespace vivarium::life {

struct Pass {
  const Bitmap& from;
  Bitmap& to;
  Edges edges = Edges::walls;
  const Wiring& wiring;  // with columns for lines
  Coord generations = 0;
};

// Different tiles of a pass may be stepped at the same time, each in a slab of its own.
void step_tile(const Pass& pass, Coord tile, Slab& slab);

std::uint64_t count_cells(std::span<const Word> words);
// Cuts `cells` into pieces of `width` bits, a power of two, and adds each piece's live cells to its own count.
void count_pieces(Word cells, Coord width, std::uint64_t* counts);

}  // namespace vivarium::life
