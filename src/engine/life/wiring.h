// A rule made ready for the vector code: which circuit computes it, and how the general ones are wired.
#pragma once

#include <vector>

#include "engine/life/rule.h"

namespace vivarium::life {

// Any function of the nine cells, as a decision diagram in which equal parts are shared.
//
// The first 16 slots hold every function of the first pair of cells. Each later pair has a layer of nodes. A node
// chooses among four earlier slots by its pair, and fills the next free slot. The center comes last, and chooses among
// two.
struct Diagram {
  using Slot = std::uint16_t;
  using Node = std::array<Slot, 4>;  // for neither of the pair, the second, the first, and both

  // Corners come first and opposite cells together, which gives the fewest nodes for most rules that people use. Cells
  // that a neighborhood leaves out then cost nothing.
  static constexpr std::array<std::array<Cell, 2>, 4> pairs{
      {{{{-1, -1}, {1, 1}}}, {{{1, -1}, {-1, 1}}}, {{{0, -1}, {0, 1}}}, {{{-1, 0}, {1, 0}}}}};
  static constexpr std::size_t first_slots = 16;
  static constexpr std::size_t most_slots = first_slots + 32 + 8 + 2;

  std::array<std::vector<Node>, 3> layers;
  Slot if_empty = 0;
  Slot if_alive = 0;
};

// A rule as the nearest one that only counts, and the arrangements of neighbors in which it does the opposite.
struct Exceptions {
  static constexpr std::array<Cell, 8> ways{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

  // Those for one state and count. With the count known, an arrangement is told by its live neighbors, or by its empty
  // ones if those are fewer. So it is at most four places in `ways`, and a shorter one repeats its last.
  struct Group {
    // Whether the cell is alive, and the three lowest bits of its block's total, each as a whole word. They tell all
    // groups apart.
    std::array<std::uint64_t, 4> key{};
    bool lists_empty = false;
    std::vector<std::array<std::uint8_t, 4>> arrangements;
  };

  Rule counts;
  bool counts_as_life = false;
  std::vector<Group> groups;
};

struct Wiring {
  // From the cheapest up. Most rules that only count let nothing live at totals of 0, 1, 8 and 9.
  enum class Circuit : std::uint8_t { conway, middling_counts, any_counts, exceptions, diagram };

  explicit Wiring(const Rule& of);

  Rule rule;
  Circuit circuit = Circuit::conway;
  Exceptions exceptions;
  Diagram diagram;
};

}  // namespace vivarium::life
