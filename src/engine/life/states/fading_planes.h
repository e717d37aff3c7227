// Generations on a grid, as planes of bits, so that the circuits of plain rules can step it.
#pragma once

#include "engine/life/bitmap.h"
#include "engine/life/circuits/wiring.h"

namespace vivarium::life {

// All planes have one layout: a word before each row and one row above, and room after both for the kernel to
// overshoot.
struct FadingPlanes {
  static constexpr Coord widest_vector = 8;  // in words
  static constexpr Coord rows_below = 5;

  FadingPlanes(Extent size, int states);

  std::size_t index(Coord x, Coord y) const { return static_cast<std::size_t>((y + 1) * stride + 1 + (x >> 6)); }

  Extent size;
  Coord stride;
  unsigned fading_time;  // the generations from dying to being empty
  std::vector<Word> alive;
  std::vector<Word> next_alive;
  std::vector<std::vector<Word>> time_left;  // a plane for each binary digit
};

// The rim of `alive` must be filled. It leaves the live cells in `next_alive`.
void step_planes(FadingPlanes& planes, const Wiring& wiring);

}  // namespace vivarium::life
