// Conway's rule in eight gates of three inputs a cell. Two add up a line, which serves the lines on both sides of it.
// Two add the cell's own side neighbors to the ones of the line behind. The last four were found by a SAT solver.
#pragma once

#include <array>
#include <cstddef>

namespace vivarium::life {

// Its output is bit 4a + 2b + c of the table. Its inputs are wires, and it makes the next one.
struct TernaryGate {
  int table;
  std::size_t a, b, c;
};

namespace wire {
// clang-format off
enum Name : unsigned char {
  before, alive, after, ones_behind, twos_behind, ones_ahead, twos_ahead,  // what is given
  ones, twos, ones_fit, is_alive_with_few, has_one_two, lives,
  count,
};
// clang-format on
}  // namespace wire

inline constexpr std::array<TernaryGate, wire::count - wire::ones> conway_gates{{
    {0x96, wire::before, wire::after, wire::ones_behind},
    {0xe8, wire::before, wire::after, wire::ones_behind},
    {0x3e, wire::ones, wire::ones_ahead, wire::alive},  // they add up to 1, or to 0 if it is alive
    {0x02, wire::twos_behind, wire::twos_ahead, wire::alive},
    {0x16, wire::twos, wire::twos_behind, wire::twos_ahead},
    {0xa4, wire::ones_fit, wire::is_alive_with_few, wire::has_one_two},
}};

}  // namespace vivarium::life
