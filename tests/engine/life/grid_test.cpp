#include <thread>

#include "engine/life/soup.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using life::Coord;
using life::Edges;

Edges any_edges() { return coin() ? Edges::wrap : Edges::walls; }

std::unique_ptr<life::Universe> any_soup(life::Surface surface, const life::Rule& rule = {}, int threads = 1) {
  life::Random random(static_cast<std::uint64_t>(between(0, 1'000'000)));
  return make_soup(surface, rule, surface.box(), static_cast<double>(between(5, 70)) / 100, random,
                   {.threads = threads});
}

void agrees_with_reference(life::Extent size, int threads, Coord most_generations) {
  const life::Surface surface{size, any_edges()};
  const life::Rule rule = any_rule();
  const auto universe = any_soup(surface, rule, threads);
  const auto generations = static_cast<life::Generation>(between(1, most_generations));
  const life::Pattern expected = reference_step(cells_of(*universe), surface, rule, static_cast<int>(generations));
  RC_ASSERT(universe->step(generations, {}) == generations);
  RC_ASSERT(cells_of(*universe) == expected);
  RC_ASSERT(universe->population() == each_cell(expected).size());
  RC_ASSERT(universe->bounds() == expected.bounds());
}

class AwkwardWidth : public testing::TestWithParam<Coord> {};

TEST_P(AwkwardWidth, StepsLikeTheReferenceOnEveryInstructionSet) {
  for_instruction_sets([] { for_all(16, [] { agrees_with_reference({GetParam(), between(1, 24)}, 1, 70); }); });
}

INSTANTIATE_TEST_SUITE_P(Grid, AwkwardWidth,
                         testing::Values(1, 2, 3, 31, 63, 64, 65, 255, 256, 257, 513, 1024, 1025, 1800));

TEST(Grid, StepsLikeTheReferenceWithAnyNumberOfThreads) {
  for_instruction_sets([] {
    for (const int threads : {life::automatic_threads, 2, 3, 8}) {
      for_all(2, [&] { agrees_with_reference({between(1025, 2800), between(1, 8)}, threads, 140); });
      for_all(2, [&] { agrees_with_reference({between(1, 6), between(2177, 4400)}, threads, 140); });
    }
  });
}

TEST(Grid, StepsLikeTheReferenceAtAnyHeight) {
  for_instruction_sets([] {
    for (const Coord height : {63, 64, 65, 127, 128, 129, 190})
      for_all(4, [&] { agrees_with_reference({between(1, 70), height}, 1, 12); });
  });
}

TEST(Grid, StepsLikeTheReferenceWhereFourTilesMeet) {
  for_all(4, [] { agrees_with_reference({between(1025, 1040), between(2177, 2190)}, 2, 3); });
}

TEST(Grid, ReadsAnyWindowAtAnyLevel) {
  for_all(150, [] {
    const auto universe = any_soup({{between(1, 200), between(1, 40)}});
    const auto level = static_cast<int>(between(0, 8));
    const Coord reach = (120 >> level) + 2;
    const life::BlockArea window{
        {between(-reach, 0), between(-reach / 4 - 1, 0), between(1, 2 * reach), between(1, reach)}, level};
    std::vector<std::uint8_t> shares(window.area(), 7);
    universe->read(window, shares);
    RC_ASSERT(shares == reference_read(cells_of(*universe), window));
  });
}

TEST(Grid, LeavesOutCellsBeyondItsEdges) {
  const auto universe = life::make_universe({{5, 3}}, {});
  universe->set(std::vector<life::Run>{{-100, 0, 200}, {0, 2, 1}, {-3, -1, 2}}, true);
  universe->set(std::vector<life::Run>{{0, 0, 1}}, false);
  EXPECT_EQ(cells_of(*universe), pattern_of({{-2, -1}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}}));
}

TEST(Grid, ASnapshotGoesItsOwnWay) {
  for_all(5, [] {
    const auto universe = any_soup({{70, 30}, any_edges()}, any_rule());
    const life::Pattern before = cells_of(*universe);
    const auto snapshot = universe->snapshot();
    universe->step(9, {});
    RC_ASSERT(cells_of(*snapshot) == before);
    snapshot->step(9, {});
    RC_ASSERT(cells_of(*snapshot) == cells_of(*universe));
  });
}

TEST(Grid, AStoppedStepEndsOnTheGenerationThatItReports) {
  for_all(3, [] {
    const auto universe = any_soup({{1100, 600}, Edges::wrap}, {}, 2);
    const auto twin = universe->snapshot();
    life::Generation done = 0;
    {
      const std::jthread worker(
          [&](const std::stop_token& stop) { done = universe->step(life::max_generation, {stop}); });
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    twin->step(done, {});
    RC_ASSERT(cells_of(*universe) == cells_of(*twin));
  });
}

TEST(Grid, TakesSidesFrom1To32768) {
  EXPECT_THROW(life::make_universe({{0, 5}}, {}), std::runtime_error);
  EXPECT_THROW(life::make_universe({{5, 32769}}, {}), std::runtime_error);
  const auto universe = life::make_universe({{32768, 5}, Edges::wrap}, {});
  universe->set(pattern_of({{16383, -1}, {16383, 0}, {16383, 1}}).runs(), true);
  universe->step(1, {});
  EXPECT_EQ(cells_of(*universe), pattern_of({{-16384, 0}, {16382, 0}, {16383, 0}}));
}

TEST(Soup, HasItsDensityAndFollowsItsSeed) {
  const auto soup = [](std::uint64_t seed, double density) {
    const life::Surface surface{{500, 400}};
    life::Random random(seed);
    return make_soup(surface, {}, surface.box(), density, random);
  };
  EXPECT_NEAR(static_cast<double>(soup(1, 0.28)->population()), 56'000, 800);
  EXPECT_EQ(soup(1, 0)->population(), 0U);
  EXPECT_EQ(soup(1, 1)->population(), 200'000U);
  EXPECT_EQ(cells_of(*soup(1, 0.28)), cells_of(*soup(1, 0.28)));
  EXPECT_NE(cells_of(*soup(1, 0.28)), cells_of(*soup(2, 0.28)));
}

}  // namespace
}  // namespace vivarium::tests
