#include <gtest/gtest.h>

#include "support/parts.h"

namespace vivarium::tests {
namespace {

using exhibit::Simulation;

exhibit::Document document_of(std::string_view text) { return {source_of(text), {20, 20}, 1 << 20}; }

void run_for(Simulation& simulation, int ticks) {
  simulation.start();
  for (; ticks > 0; --ticks) simulation.tick(base::WaitPolicy::endless, {});
}

TEST(Simulation, RunsAtItsSpeedAndSeeksBack) {
  Simulation simulation(document_of(glider_text), {});
  simulation.speed.set_rate(4);
  run_for(simulation, 120);
  EXPECT_EQ(simulation.board().generation(), 8U);
  simulation.seek(3);
  EXPECT_FALSE(simulation.running());
  EXPECT_EQ(simulation.board().cells().difference(simulation.document().start().advanced(3).cells()), 0);
}

TEST(Simulation, PausesWhenTheCellsDieUnlessItIsExact) {
  for (const bool exact : {false, true}) {
    Simulation simulation(document_of("2o!"), {.exact = exact});
    simulation.speed = exhibit::Speed::exactly(7, base::Ticks(30));
    run_for(simulation, 30);
    EXPECT_EQ(simulation.board().generation(), exact ? 7U : 1U);
  }
}

TEST(Simulation, ShowsASetCellAfterARefresh) {
  Simulation simulation(document_of(glider_text), {});
  simulation.camera.set_viewport(test_viewport);
  simulation.refresh();
  simulation.set_cell({6, -7}, life::live);
  EXPECT_FALSE(simulation.afterglow().shows_any({6, -7, 1, 1}));
  simulation.refresh();
  EXPECT_TRUE(simulation.afterglow().shows_any({6, -7, 1, 1}));
  EXPECT_FALSE(simulation.afterglow().shows_any({5, -7, 1, 1}));
}

TEST(Fit, TakesTheTighterSideAndWholePixelsWhenLarge) {
  constexpr base::Rect room{0, 0, 100, 50};
  EXPECT_EQ((exhibit::Fit{8, 2}.pitch_in(room)), 12.5);
  EXPECT_EQ((exhibit::Fit{8, 20, 28, 6}.pitch_in(room)), 2.5);
  EXPECT_EQ((exhibit::Fit{8, 2, 28, 6}.pitch_in(room)), 12);
  EXPECT_EQ((exhibit::Fit{1, 1, 28}.pitch_in(room)), 28);
  const life::Box cells{1000, -7, 5, 2};
  EXPECT_EQ(exhibit::View::centered(cells, 10, room.center(), cells.corner()).pixels_of(cells),
            (base::Rect{25, 15, 50, 20}));
}

}  // namespace
}  // namespace vivarium::tests
