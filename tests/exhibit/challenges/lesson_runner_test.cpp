#include <gtest/gtest.h>

#include "exhibit/challenges/lesson_runner.h"
#include "support/parts.h"

namespace vivarium::tests {
namespace {

TEST(LessonRunner, SetsTheBoardUpWatchesAndGivesTheSpeedBack) {
  GliderWorkspace space;
  exhibit::LessonRunner runner(space.lab);
  runner.begin();
  space.finish();
  EXPECT_EQ(space.population(), 0);
  EXPECT_EQ(space.lab.simulation.speed.rate(), 3);
  space.tap({1, 1});
  space.lab.simulation.step();
  runner.tick();
  EXPECT_EQ(runner.lesson().value().standing_name(), "done");
  runner.go_on();
  EXPECT_EQ(runner.lesson()->step().id, "blinker");
  runner.end();
  EXPECT_EQ(space.lab.simulation.speed.rate(), 9);
}

}  // namespace
}  // namespace vivarium::tests
