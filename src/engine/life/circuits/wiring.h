// A rule made ready for the vector code: which circuit computes it, and how the general ones are wired.
#pragma once

#include <vector>

#include "engine/life/block_rule.h"

namespace vivarium::life {

// One of a 3x3 block's cells, counted in reading order.
using Place = std::uint8_t;

// Any function of the nine cells, as a polynomial modulo 2 in which equal parts are shared.
//
// The first 16 slots hold every polynomial in the first pair of cells. Each later pair has a layer of nodes. A node is
// a polynomial in its pair, whose four factors are earlier slots, and fills the next free slot. The center comes last.
struct Polynomial {
  using Slot = std::uint16_t;
  // The factors of 1, the pair's second cell, its first, and both. The bits of a first slot's number have this order
  // too.
  using Node = std::array<Slot, 4>;

  // Corners come first and opposite cells together, so that a symmetric rule has many equal parts. Cells
  // that a neighborhood leaves out then cost nothing.
  static constexpr std::array<std::array<Place, 2>, 4> pairs{{{0, 8}, {2, 6}, {1, 7}, {3, 5}}};
  static constexpr std::size_t first_slots = 16;
  static constexpr std::size_t most_slots = first_slots + 32 + 8 + 2;

  std::array<std::vector<Node>, 3> layers;
  Slot if_empty = 0;
  Slot flip_if_alive = 0;
};

// A rule as the nearest one that only counts, and the arrangements of neighbors in which it does the opposite.
struct Exceptions {
  // Those for one state and count. With the count known, an arrangement is told by its live neighbors, or by its empty
  // ones if those are fewer. So it is at most four places, and a shorter one repeats its last.
  struct Group {
    bool is_alive = false;
    unsigned neighbors = 0;
    std::vector<std::array<Place, 4>> arrangements;

    bool lists_empty() const { return neighbors > 4; }
    // Of its block. The three lowest digits are enough to tell all groups apart.
    unsigned total() const { return neighbors + (is_alive ? 1 : 0); }
  };

  BlockRule counts;
  std::vector<Group> groups;
};

struct Wiring {
  // From the cheapest up. Most rules that only count let nothing live at totals of 0, 1, 8 and 9.
  enum class Circuit : std::uint8_t { conway, middling_counts, any_counts, conway_except, counts_except, polynomial };

  // The circuits take a block's rows for its lines. A kernel whose lines are columns asks for them to be exchanged.
  enum class Lines : std::uint8_t { rows, columns };

  explicit Wiring(const BlockRule& of, Lines lines = Lines::rows);

  BlockRule rule;
  Circuit circuit = Circuit::conway;
  Exceptions exceptions;
  Polynomial polynomial;
};

}  // namespace vivarium::life
