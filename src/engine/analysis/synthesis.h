// Gliders that collide into a picture of blocks, under Conway's rule.
#pragma once

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

struct Synthesis {
  static constexpr life::Coord spacing = 6;      // from one block to the next; at five, they spoil each other
  static constexpr life::Generation stride = 4;  // in which a glider goes one cell, and looks as it did

  struct Block {
    life::Cell corner;
    life::Generation done = 0;

    life::Box box() const { return {corner.x, corner.y, 2, 2}; }
  };

  Figure gliders;             // at generation 0
  std::vector<Block> blocks;  // one for each dot, in their order
  life::Box bounds;           // of the blocks, which lie around the origin
  life::Generation generations = 0;
};

// Any dots will do, each once.
Synthesis synthesis_of(const Figure& dots);

}  // namespace vivarium::analysis
