#include "engine/analysis/settling.h"

#include <gtest/gtest.h>

#include "exhibit/catalog/presets.h"

namespace vivarium::tests {
namespace {

bool settled_at(std::string_view preset, life::Generation generation, life::Generation horizon = 0) {
  const auto cells = make_universe(life::open_plane, {}, exhibit::preset_with_id(preset).source->cells);
  cells->step(generation, {});
  return analysis::has_settled(*cells, horizon);
}

TEST(Settling, IsFoundAtTheVeryGenerationWhileGlidersStillFly) {
  EXPECT_FALSE(settled_at("r-pentomino", 1102));
  EXPECT_TRUE(settled_at("r-pentomino", 1103));
  EXPECT_FALSE(settled_at("acorn", 5205));
  EXPECT_TRUE(settled_at("acorn", 5206, 1'000'000));
}

TEST(Settling, HoldsForWhatRepeatsAndNotForWhatGrows) {
  for (const char* preset : {"block", "pulsar", "pentadecathlon", "tumbler", "copperhead", "loafer"})
    EXPECT_TRUE(settled_at(preset, 0)) << preset;
  for (const char* preset : {"gosper-glider-gun", "pufferfish", "diehard"})
    EXPECT_FALSE(settled_at(preset, 0)) << preset;
}

TEST(Settling, SeesACollisionWithinTheHorizon) {
  const auto cells =
      make_universe(life::open_plane, {}, formats::parse_pattern("bo$2bo$3o500$501b2o$501b2o!", "").cells);
  EXPECT_TRUE(analysis::has_settled(*cells, 0));
  EXPECT_FALSE(analysis::has_settled(*cells, 3000));
}

}  // namespace
}  // namespace vivarium::tests
