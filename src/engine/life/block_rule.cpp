#include "engine/life/block_rule.h"

namespace vivarium::life {
namespace {

template <typename Test>
bool for_every_block(const Test& test) {
  for (Block block = 0; block < block_count; ++block) {
    if (!test(block)) return false;
  }
  return true;
}

const BlockRule& conway() {
  static const BlockRule rule(1U << 3U, 1U << 2U | 1U << 3U);
  return rule;
}

}  // namespace

Block turned_block(Block block, Symmetry way) {
  if ((way & 1U) != 0)
    block = (block & 0b010'010'010U) | (block & 0b100'100'100U) >> 2U | (block & 0b001'001'001U) << 2U;
  if ((way & 2U) != 0) block = (block & 0b000'111'000U) | block >> 6U | (block & 0b000'000'111U) << 6U;
  if ((way & 4U) == 0) return block;
  return (block & 0b100'010'001U) | (block & 0b010'001'000U) >> 2U | (block & 0b000'100'010U) << 2U |
         (block & 0b001'000'000U) >> 4U | (block & 0b000'000'100U) << 4U;
}

BlockRule::BlockRule() : BlockRule(conway()) {}

BlockRule::BlockRule(std::uint16_t birth, std::uint16_t survival, Block neighbors)
    : BlockRule(where([=](Block block) {
        return has((block & block_center) != 0 ? survival : birth, std::popcount(block & neighbors));
      })) {}

BlockRule::BlockRule(const Table& table) : table_(table) {
  count_among(neighborhood::moore);
  for (const Block fewer : {neighborhood::von_neumann, neighborhood::hexagonal}) {
    if (neighbors_ == neighborhood::moore && !only_counts() &&
        for_every_block([&](Block block) { return lives(block) == lives(block & (fewer | block_center)); }))
      count_among(fewer);
  }
  for (Symmetry way = 0; way < symmetry_count; ++way) {
    if (for_every_block([&](Block block) { return lives(block) == lives(turned_block(block, way)); }))
      symmetries_ |= 1U << way;
  }
}

void BlockRule::count_among(Block neighbors) {
  neighbors_ = neighbors;
  lives_with_ = dies_with_ = {};
  for (Block block = 0; block < block_count; ++block)
    (lives(block) ? lives_with_ : dies_with_)[(block & block_center) != 0 ? 1 : 0] |= 1U << neighbors_in(block);
}

BlockRule BlockRule::with_count_switched(bool is_alive, int neighbors) const {
  const bool did_live = is_alive ? survives(neighbors) : is_born(neighbors);
  return where([&](Block block) {
    return ((block & block_center) != 0) == is_alive && neighbors_in(block) == neighbors ? !did_live : lives(block);
  });
}

}  // namespace vivarium::life
