// A rule of two states: whether a cell lives on, as a function of the 3x3 block around it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/life/space.h"

namespace vivarium::life {

// The live cells of a 3x3 block: nine bits in reading order, from the highest down.
using Block = unsigned;

inline constexpr Block block_count = 512;
inline constexpr Block block_center = 0b000'010'000;

// Of the cell that lies this way from the center.
constexpr Block block_bit(Cell way) { return block_center << 4U >> static_cast<unsigned>(3 * way.y + way.x + 4); }

namespace neighborhood {
inline constexpr Block moore = 0b111'101'111;
inline constexpr Block hexagonal = 0b110'101'011;  // on the square grid, as in Golly
inline constexpr Block von_neumann = 0b010'101'010;
}  // namespace neighborhood

// One of a square's eight symmetries: bit 0 mirrors x, bit 1 mirrors y, and bit 2 then exchanges them.
using Symmetry = unsigned;
inline constexpr Symmetry symmetry_count = 8;

constexpr Cell turned(Cell cell, Symmetry way) {
  cell = {(way & 1U) != 0 ? -cell.x : cell.x, (way & 2U) != 0 ? -cell.y : cell.y};
  return (way & 4U) != 0 ? Cell{cell.y, cell.x} : cell;
}
Block turned_block(Block block, Symmetry way);

// The default is Conway's, B3/S23. Rules that act alike are equal, however they were written.
class BlockRule {
 public:
  BlockRule();
  // Bit n of each mask stands for n live cells among `neighbors`.
  BlockRule(std::uint16_t birth, std::uint16_t survival, Block neighbors = neighborhood::moore);

  template <typename Lives>
  static BlockRule where(const Lives& lives) {
    Table table{};
    for (Block block = 0; block < block_count; ++block)
      table[block / 64] |= std::uint64_t{lives(block) ? 1U : 0U} << block % 64;
    return BlockRule(table);
  }

  // Reads B3/S23, b3s23, S23/B3, 23/3 and Life; V or H after those; letters for arrangements; MAP; and Wolfram's W22.
  static std::optional<BlockRule> parse(std::string_view text);
  // As Golly writes it, in the plainest form that can tell it.
  std::string name() const;
  // The same, but with hexagonal letters where Golly needs a MAP.
  std::string spoken_name() const;

  bool lives(Block block) const { return (table_[block / 64] >> block % 64 & 1U) != 0; }
  // The cells that it looks at: one of the three neighborhoods.
  Block neighbors() const { return neighbors_; }
  int most_neighbors() const { return std::popcount(neighbors_); }
  int neighbors_in(Block block) const { return std::popcount(block & neighbors_); }

  // With so many neighbors, in at least one arrangement.
  bool is_born(int neighbors) const { return has(lives_with_[0], neighbors); }
  bool survives(int neighbors) const { return has(lives_with_[1], neighbors); }
  // Whether some arrangements of so many neighbors let the cell live, and others do not.
  bool places_matter(bool is_alive, int neighbors) const {
    return has(lives_with_[is_alive ? 1 : 0], neighbors) && has(dies_with_[is_alive ? 1 : 0], neighbors);
  }
  bool only_counts() const { return ((lives_with_[0] & dies_with_[0]) | (lives_with_[1] & dies_with_[1])) == 0; }
  // Whether a pattern that is turned this way has the same future, turned.
  bool has_symmetry(Symmetry way) const { return (symmetries_ >> way & 1U) != 0; }
  bool is_isotropic() const { return symmetries_ == (1U << symmetry_count) - 1; }

  // If no arrangement of so many neighbors lets the cell live, all will; and otherwise none.
  BlockRule with_count_switched(bool is_alive, int neighbors) const;

  bool operator==(const BlockRule& other) const { return table_ == other.table_; }

 private:
  using Table = std::array<std::uint64_t, block_count / 64>;

  explicit BlockRule(const Table& table);

  static bool has(unsigned mask, int neighbors) { return neighbors >= 0 && ((mask >> neighbors) & 1U) != 0; }
  void count_among(Block neighbors);

  Table table_{};
  // All of these follow from the table. The masks of counts are for an empty cell, and for a live one.
  Block neighbors_ = neighborhood::moore;
  std::array<unsigned, 2> lives_with_{};
  std::array<unsigned, 2> dies_with_{};
  unsigned symmetries_ = 0;
};

// The count of the eight neighbors with Hensel's letter for their arrangement, such as "2i".
std::string hensel_name(Block block);

}  // namespace vivarium::life
