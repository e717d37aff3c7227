// A tree's smallest piece, 16 cells on a side, and the kernel that HashLife's recursion ends in.
#pragma once

#include <array>
#include <bit>

#include "engine/life/circuits/wiring.h"
#include "engine/life/space.h"

namespace vivarium::life {

struct Leaf {
  static constexpr int level = 4;
  static constexpr Coord side = 16;

  // Four rows to a word, from the low bits up. Within a row, column x is bit x.
  std::array<std::uint64_t, 4> words{};

  unsigned row(Coord y) const { return words[static_cast<std::size_t>(y / 4)] >> (y % 4 * side) & 0xffffU; }
  void add(Coord y, unsigned cells) {
    words[static_cast<std::size_t>(y / 4)] |= std::uint64_t{cells & 0xffffU} << (y % 4 * side);
  }
  bool empty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }
  int population() const {
    return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) + std::popcount(words[3]);
  }

  bool operator==(const Leaf& other) const {
    return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) | (words[2] ^ other.words[2]) |
            (words[3] ^ other.words[3])) == 0;
  }
};

// Both in reading order.
using FourLeaves = std::array<Leaf, 4>;
using SixteenLeaves = std::array<const Leaf*, 16>;

// The ring of leaves around the center decides it for this long.
inline constexpr Generation leaf_horizon = Leaf::side;

// The central four of `around`, from 1 to leaf_horizon generations later.
void step_center(const SixteenLeaves& around, const Wiring& wiring, Generation generations, FourLeaves& center);

}  // namespace vivarium::life
