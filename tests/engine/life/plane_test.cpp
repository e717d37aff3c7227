#include <thread>

#include "engine/formats/pattern_file.h"
#include "engine/life/soup.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using life::Cell;
using life::Coord;
using life::Engine;
using life::Generation;
using life::open_plane;

constexpr std::array all_engines{Engine::tiles, Engine::hash, Engine::automatic};
constexpr std::size_t some_memory = std::size_t{32} << 20U;

life::Tree any_patch(Coord most_side) {
  life::Random random(static_cast<std::uint64_t>(between(0, 1'000'000)));
  const life::Box area = life::Box::centered({between(1, most_side), between(1, most_side)});
  return make_soup(open_plane, {}, area, static_cast<double>(between(10, 60)) / 100, random)->tree();
}

Cell anywhere() {
  const Coord reach = Coord{1} << between(0, 59);
  return {between(-reach, reach), between(-reach, reach)};
}

std::unique_ptr<life::Universe> plane(const life::Tree& cells, Engine engine = Engine::automatic,
                                      const life::Rule& rule = {}, std::size_t memory = some_memory) {
  return make_universe(open_plane, rule, cells, {.engine = engine, .memory = memory});
}

life::Tree rle(std::string_view text) { return formats::parse_pattern(text, "test").cells; }

TEST(Plane, EveryEngineStepsLikeTheReferenceOnEveryInstructionSet) {
  for_instruction_sets([] {
    for_all(12, [] {
      const life::Tree start = any_patch(60);
      const life::Rule rule = any_rule();
      const Coord generations = between(1, 40);
      const life::Surface roomy{start.bounds().grown(generations + 32).size()};
      const life::Pattern expected =
          reference_step(cells_of(*plane(start)), roomy, rule, static_cast<int>(generations));
      const Cell offset = anywhere();
      for (const Engine engine : all_engines) {
        const auto universe = plane(start.shifted(offset), engine, rule);
        RC_ASSERT(universe->step(static_cast<Generation>(generations), {}) == static_cast<Generation>(generations));
        RC_ASSERT(cells_of(*universe) == shifted(expected, offset));
      }
    });
  });
}

// Long enough for tiles to fall asleep and be woken, in steps of mixed lengths, with edits between them.
TEST(Plane, TheEnginesAgreeWithAGridThroughStepsAndEdits) {
  for_all(25, [] {
    const life::Tree start = any_patch(100);
    const life::Rule rule = between(0, 3) == 0 ? any_rule() : life::Rule();
    const auto grid = life::make_universe({{1100, 1100}}, rule, start);
    std::vector<std::unique_ptr<life::Universe>> planes;
    planes.reserve(all_engines.size());
    for (const Engine engine : all_engines) planes.push_back(plane(start, engine, rule));
    for (int round = 0; round < 5; ++round) {
      const auto generations =
          static_cast<Generation>(coin() ? between(1, 9) : between(1, rule == life::Rule() ? 96 : 24));
      const std::vector<life::Run> edit(static_cast<std::size_t>(between(0, 2) / 2),
                                        {between(-60, 30), between(-60, 60), between(1, 30)});
      const bool alive = coin();
      grid->step(generations, {});
      grid->set(edit, alive);
      for (const auto& universe : planes) {
        universe->step(generations, {});
        if (!edit.empty()) universe->set(edit, alive);
        RC_ASSERT(universe->population() == grid->population());  // first, while only the engine has the cells
        RC_ASSERT(cells_of(*universe) == cells_of(*grid));
        RC_ASSERT(universe->population() == grid->population());
        RC_ASSERT(universe->bounds() == grid->bounds());
      }
    }
  });
}

// Tiles share vectors with others that need other rows, and more than a thousand of them are stepped in turns.
TEST(Plane, TilesAgreeWithAGridOnManyScatteredScraps) {
  life::Random random(1);
  const auto below = [&](std::uint64_t limit) { return static_cast<Coord>(random() % limit); };
  life::TreeBuilder builder;
  for (int scrap = 0; scrap < 1500; ++scrap) {
    const Cell corner{below(2000) - 1000, below(2000) - 1000};
    for (Coord y = below(30); y >= 0; --y) builder.add({corner.x + below(3), corner.y + y, 1 + below(3)});
  }
  const life::Tree start = builder.finish();
  for (const life::Rule& rule : {life::Rule(), life::Rule::parse("B3/S2-i34q")}) {
    const auto grid = life::make_universe({{2200, 2200}}, rule, start);
    grid->step(43, {});
    const life::Pattern expected = cells_of(*grid);
    for_instruction_sets([&] {
      const auto tiles = plane(start, Engine::tiles, rule);
      tiles->step(43, {});
      EXPECT_TRUE(cells_of(*tiles) == expected);
    });
  }
}

TEST(Plane, TheEnginesAgreeOverLongRunsEvenWithLittleMemory) {
  for_all(6, [] {
    const life::Tree start = any_patch(120);
    const auto generations = static_cast<Generation>(between(1000, 6000));
    const auto tiles = plane(start, Engine::tiles);
    tiles->step(generations, {});
    for (const auto& other : {plane(start, Engine::hash), plane(start), plane(start, Engine::hash, {}, 200'000),
                              plane(start, Engine::automatic, {}, 60'000)}) {
      other->step(generations, {});
      RC_ASSERT(cells_of(*other) == cells_of(*tiles));
    }
  });
}

TEST(Plane, AGliderIsInItsPlaceAtTheLastGeneration) {
  const life::Tree glider = rle("bo$2bo$3o!");
  const auto universe = plane(glider);
  universe->step(life::max_generation, {});
  constexpr Coord way = life::max_generation / 4;
  EXPECT_EQ(cells_of(*universe), shifted(cells_of(*plane(glider)), {way, way}));
}

TEST(Plane, TilesSkipWhatIsStillOrBlinking) {
  const auto universe = plane(rle("3o4b2o$7b2o!"), Engine::tiles);
  universe->step(life::max_generation - 1, {});  // which would never end otherwise
  EXPECT_EQ(cells_of(*universe), pattern_of({{1, -1}, {1, 0}, {1, 1}, {7, 0}, {8, 0}, {7, 1}, {8, 1}}));
}

TEST(Plane, AStoppedStepEndsOnTheGenerationThatItReports) {
  for (const Engine engine : all_engines) {
    life::Random random(1);
    const auto universe = make_soup(open_plane, life::Rule::parse("B2/S"), {0, 0, 9, 9}, 0.3, random,
                                    {.engine = engine, .memory = 8 * some_memory});
    const auto twin = plane(universe->tree(), Engine::tiles, life::Rule::parse("B2/S"));
    std::atomic<Generation> seen = 0;
    Generation done = 0;
    {
      const std::jthread worker([&](const std::stop_token& stop) { done = universe->step(100'000, {stop, &seen}); });
      while (seen == 0) std::this_thread::yield();
    }
    EXPECT_LT(done, 100'000U);
    twin->step(done, {});
    EXPECT_EQ(cells_of(*universe), cells_of(*twin));
  }
}

TEST(Plane, APatternThatOutgrowsItsMemoryIsRefused) {
  for (const Engine engine : all_engines) {
    EXPECT_THROW(plane(rle("2o$2bo$ob2o!"), engine, life::Rule::parse("B2/S"), 100'000)->step(100'000, {}),
                 life::OutOfRoom);
  }
}

TEST(Tree, ReadsAnyWindowAtAnyLevelAnywhere) {
  for_all(150, [] {
    const Cell offset = anywhere();
    const auto universe = plane(any_patch(90).shifted(offset));
    const auto level = static_cast<int>(coin() ? between(0, 6) : between(0, 58));
    const life::Box near = life::blocks_of(
        {offset.x - between(0, 60), offset.y - between(0, 60), between(1, 120), between(1, 120)}, level);
    const life::BlockArea window{near.grown(between(0, 2)), level};
    std::vector<std::uint8_t> shares(window.area(), 7);
    universe->read(window, shares);
    RC_ASSERT(shares == reference_read(cells_of(*universe), window));
  });
}

TEST(Tree, VisitsOnlyWithinABoxAsAGridDoes) {
  for_all(60, [] {
    const life::Tree cells = any_patch(150);
    const life::Box box{between(-90, 20), between(-90, 20), between(0, 140), between(0, 140)};
    std::vector<Cell> inside = each_cell(cells_of(*plane(cells)));
    std::erase_if(inside, [&](Cell cell) { return !box.contains(cell); });
    RC_ASSERT(cells_of(*plane(cells), box) == pattern_of(inside));
    RC_ASSERT(cells_of(*life::make_universe({{151, 150}}, {}, cells), box) == pattern_of(inside));
  });
}

TEST(Tree, ALongRunCostsOnlyItsEnds) {
  const life::Tree line = rle("x = 0, y = 0\n3b1000000000000000000o!");
  EXPECT_EQ(line.population(), 1'000'000'000'000'000'000U);
  EXPECT_EQ(line.bounds(), (life::Box{3, 0, 1'000'000'000'000'000'000, 1}));
  EXPECT_LT(line.nodes().bytes(), 10'000U);
  EXPECT_THROW(cells_of(*plane(line)), life::OutOfRoom);
}

}  // namespace
}  // namespace vivarium::tests
