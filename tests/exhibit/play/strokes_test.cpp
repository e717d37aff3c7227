// What a touch makes in Play.
#include <gmock/gmock.h>

#include "support/optimized/reference.h"
#include "support/property.h"
#include "support/table.h"

namespace vivarium::tests {
namespace {

std::vector<base::Point> random_way(life::Random& random, int legs) {
  const auto below = [&](int count) {
    return static_cast<float>(exhibit::random_below(random, static_cast<std::size_t>(count)));
  };
  std::vector<base::Point> way{{200 + below(1500), 200 + below(650)}};
  for (; legs > 0; --legs) way.push_back(way.back() + base::Point{below(161) - 80, below(161) - 80});
  return way;
}

// Blinkers and the like do not count as change.
TEST(Strokes, NineInTenTapsAndScribblesStillChangeAfterTenSecondsInEveryWorld) {
  life::Random random(1970);
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds()) {
    const double seconds = world->id == "heartbeat" ? 5 : 10;  // by then, a lone wave has gone round and met itself
    const int tries = world->rule.is_plain() ? 100 : 20;
    for (const bool scribbles : {false, true}) {
      int lively = 0;
      for (int attempt = 0; attempt < tries; ++attempt) {
        Table table(world, random());
        table.drag(random_way(random, scribbles ? 2 + attempt % 7 : 0), 8);
        const exhibit::Board later = table.play.board().advanced(static_cast<life::Generation>(seconds * world->rate));
        lively += later.cells().difference(later.advanced(6).cells()) > 0 ? 1 : 0;
      }
      std::cout << world->id << (scribbles ? " scribbles: " : " taps: ") << 100 * lively / tries << "%\n";
      EXPECT_GE(100 * lively / tries, 90) << world->id;
    }
  }
}

TEST(Strokes, AreHeldUntilReleaseOrUntilTheirTailIsOld) {
  Table table;
  table.play.toggle_running();
  table.touch(base::Phase::down, {300, 300});
  table.pass(50);
  table.touch(base::Phase::move, {900, 300});
  EXPECT_EQ(table.play.board().population(), 0);
  table.pass(50);
  EXPECT_LT(table.play.board().bounds().width, 10) << "only the seed at its tail has come alive";
  EXPECT_GT(table.play.board().population(), 4);
  table.touch(base::Phase::up, {900, 300});
  EXPECT_GT(table.play.board().bounds().width, 40);
}

TEST(Strokes, AFlickLaunchesAShipItsWay) {
  for (const life::Cell way :
       std::vector<life::Cell>{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
    Table table;
    const base::Point step{70 * static_cast<float>(way.x) + 9, 70 * static_cast<float>(way.y) - 9};
    table.drag({base::Point{960, 540} - step * 2, base::Point{960, 540} - step, {960, 540}}, 3);
    const life::Coord pace = way.x != 0 && way.y != 0 ? 1 : 2;
    EXPECT_EQ(cells_of(table.play.board().advanced(4).cells()), shifted(table.cells(), {way.x * pace, way.y * pace}));
    EXPECT_GE(table.play.board().population(), 5);
  }
}

TEST(Strokes, MirrorRepeatsCellsAndHuesFourWays) {
  Table table;
  table.play.strokes.mirrors = true;
  table.drag({{300, 200}, {500, 400}, {700, 250}}, 20);
  table.drag({{1100, 800}, {1500, 700}, {1400, 950}}, 20);
  table.pass(600);
  ASSERT_GT(table.play.board().population(), 40);
  for (const life::Cell cell : each_cell(table.cells())) {
    for (const life::Cell image : exhibit::reflections(cell))
      ASSERT_TRUE(table.play.board().is_alive(image) && table.play.hues().at(image) == table.play.hues().at(cell));
  }
}

TEST(Strokes, TenFingersDrawWhileItRunsAndTheCellsThenFollowTheRuleExactly) {
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds()) {
    Table table(world);
    for (const base::Phase phase : {base::Phase::down, base::Phase::move, base::Phase::up}) {
      for (int finger = 0; finger < 10; ++finger)
        table.touch(phase, {100 + 180 * static_cast<float>(finger), phase == base::Phase::down ? 200.F : 700.F},
                    finger);
      table.pass(30);
      EXPECT_EQ(table.play.strokes.all().size(), phase == base::Phase::up ? 0U : 10U);
    }
    const exhibit::Board before = table.play.board();
    EXPECT_EQ(before.generation(), static_cast<life::Generation>(1.5 * world->rate));
    table.pass(120);
    const auto steps = static_cast<int>(2 * world->rate);
    EXPECT_EQ(table.cells(), world->rule.is_plain()
                                 ? reference_step(cells_of(before.cells()), before.surface(), world->rule, steps)
                                 : cells_of(before.advanced(static_cast<life::Generation>(steps)).cells()))
        << world->id;
  }
}

TEST(Hues, ANewbornTakesAfterMostOfItsParentsAndThreeStrangersGiveTheFourth) {
  const life::Surface surface{{8, 8}, life::Edges::wrap};
  const auto newborn_of = [&](std::array<exhibit::Hue, 3> parents) {
    exhibit::Board board(surface, {}, 0, make_universe(surface, life::Rule()));
    exhibit::Hues hues;
    hues.cover(surface.box());
    for (std::size_t index = 0; const life::Coord x : {3, -4, -3}) {  // across the seam
      board.set({x, 0}, life::live);
      hues.set({x, 0}, parents.at(index++));
    }
    hues.inherit(board, board.advanced(1));
    EXPECT_EQ(hues.at({-4, 0}), parents[1]) << "a survivor keeps its own";
    return hues.at({-4, 1});
  };
  EXPECT_EQ(newborn_of({2, 1, 2}), 2);
  EXPECT_EQ(newborn_of({3, 3, 0}), 3);
  EXPECT_EQ(newborn_of({0, 3, 2}), 1);
}

TEST(Hues, EachPlaceAlongTheScreenHasItsOwn) {
  Table table;
  table.play.toggle_running();
  for (const float x : {240.F, 720.F, 1200.F, 1680.F}) table.drag({{x, 500}}, 0);
  for (const life::Cell cell : each_cell(table.cells())) EXPECT_EQ(table.play.hues().at(cell), (cell.x + 64) / 32);
}

}  // namespace
}  // namespace vivarium::tests
