// A leaf's cells as a byte each, in reading order.
#pragma once

#include <cstring>

#include "engine/life/leaf.h"

namespace vivarium::life {

struct StateLeaf : std::array<State, Leaf::side * Leaf::side> {
  static StateLeaf of(const Leaf& leaf) {
    StateLeaf cells;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled at once
    for (std::size_t index = 0; index < words; ++index) {
      const std::uint64_t eight = leaf.words[index / 8] >> (index % 8 * 8) & 0xffU;
      const std::uint64_t word = ((eight * ones & 0x8040201008040201U) + 0x7f * ones) >> 7U & ones;
      std::memcpy(&cells[8 * index], &word, 8);
    }
    return cells;
  }

  static constexpr std::size_t words = Leaf::side * Leaf::side / 8;
  std::uint64_t word(std::size_t index) const {
    std::uint64_t eight = 0;
    std::memcpy(&eight, data() + 8 * index, 8);
    return eight;
  }

  State* row(Coord y) { return data() + y * Leaf::side; }
  const State* row(Coord y) const { return data() + y * Leaf::side; }

  // Whether a Leaf can hold it.
  bool is_plain() const {
    std::uint64_t all = 0;
    for (std::size_t index = 0; index < words; ++index) all |= word(index);
    return (all & ~ones) == 0;
  }

  // Its cells that are not empty.
  Leaf occupied() const {
    Leaf leaf;
    for (std::size_t index = 0; index < words; ++index) {
      const std::uint64_t flags = (((word(index) & 0x7f * ones) + 0x7f * ones) | word(index)) >> 7U & ones;
      leaf.words[index / 8] |= flags * 0x0102040810204080U >> 56U << (index % 8 * 8);
    }
    return leaf;
  }

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101;
};

// Of two states, the lower one that is not 0.
constexpr State lower_of(State a, State b) {
  return static_cast<State>(std::min(static_cast<State>(a - 1), static_cast<State>(b - 1)) + 1);
}

}  // namespace vivarium::life
