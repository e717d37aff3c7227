#include <set>

#include "engine/life/circuits/conway_gates.h"
#include "engine/life/circuits/wiring.h"
#include "engine/life/soup.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

// In a few of its blocks, chosen with no regard for symmetry.
life::Rule with_exceptions(const life::Rule& rule, life::Random& random) {
  std::set<life::Block> exceptions;
  while (exceptions.size() < 8) exceptions.insert(1 + static_cast<life::Block>(random() % (life::block_count - 1)));
  return life::BlockRule::where(
      [&](life::Block block) { return rule.living().lives(block) != exceptions.contains(block); });
}

// Each count by itself, for an empty cell and for a live one, and some that need the general circuits.
std::vector<life::Rule> rules_for_every_circuit() {
  life::Random random(1);
  std::vector<life::Rule> rules{
      {}, life::BlockRule::where([&](life::Block block) { return block != 0 && random() % 2 == 1; })};
  for (unsigned count = 0; count <= 8; ++count) {
    const auto only = static_cast<std::uint16_t>(1U << count);
    if (count > 0) rules.emplace_back(life::BlockRule(only, 0));
    rules.emplace_back(life::BlockRule(0, only));
  }
  for (const auto* name : {"Life", "Life", "B3678/S34678", "B1357/S02468"})
    rules.push_back(with_exceptions(life::Rule::parse(name), random));
  return rules;
}

// All 512 blocks side by side, at odd and even places both ways.
life::Tree every_block() {
  life::TreeBuilder builder;
  for (life::Coord index = 0; index < 2 * life::Coord{life::block_count}; ++index) {
    const life::Cell center{index % 32 * 3 - 48 + index / 512, index / 32 * 3 - 48 + index / 512};
    for (life::Coord place = 0; place < 9; ++place) {
      const life::Cell way{place % 3 - 1, place / 3 - 1};
      if ((index & life::block_bit(way)) != 0) builder.add({center.x + way.x, center.y + way.y, 1});
    }
  }
  return builder.finish();
}

// On any machine, though only AVX-512 runs them.
TEST(Circuits, EightGatesMakeConwaysRule) {
  for (life::Block block = 0; block < life::block_count; ++block) {
    const auto behind = static_cast<unsigned>(std::popcount(block >> 6U));
    const auto ahead = static_cast<unsigned>(std::popcount(block & 7U));
    std::vector<unsigned> wires{block >> 5U & 1U, block >> 4U & 1U, block >> 3U & 1U, behind % 2,
                                behind / 2,       ahead % 2,        ahead / 2};
    for (const auto& [table, a, b, c] : life::conway_gates)
      wires.push_back(static_cast<unsigned>(table) >> (4 * wires[a] + 2 * wires[b] + wires[c]) & 1U);
    EXPECT_EQ(wires.at(life::wire::lives) == 1, life::BlockRule().lives(block)) << block;
  }
  EXPECT_EQ(life::conway_gates.size() + 2, 8U);
}

TEST(Circuits, EachGivesItsRulesOutcomeForEveryBlockInEveryKernel) {
  const life::Tree start = every_block();
  const life::Surface roomy{{104, 104}};
  std::set<life::Wiring::Circuit> circuits;
  for (const life::Rule& rule : rules_for_every_circuit()) {
    SCOPED_TRACE(rule.name());
    circuits.insert(life::Wiring(rule.living()).circuit);
    const life::Pattern expected = reference_step(cells_of(*make_universe(roomy, rule, start)), roomy, rule, 1);
    const auto stepped = [&](life::Surface surface, life::Engine engine) {
      const auto universe = make_universe(surface, rule, start, {.engine = engine, .memory = std::size_t{8} << 20U});
      universe->step(1, {});
      return cells_of(*universe);
    };
    for_instruction_sets([&] {
      EXPECT_EQ(stepped(roomy, life::Engine::automatic), expected);
      EXPECT_EQ(stepped(life::open_plane, life::Engine::tiles), expected);
      EXPECT_EQ(stepped(life::open_plane, life::Engine::hash), expected);
    });
  }
  EXPECT_EQ(circuits.size(), 6U);
}

}  // namespace
}  // namespace vivarium::tests
