#include <gtest/gtest.h>

#include "base/fixed_step.h"
#include "host/journal/state.h"
#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using namespace std::chrono_literals;

// Three seconds of a running soup, with a picture asked for at every frame.
Json state_at(int frames_a_second) {
  LabVisitor visitor({1280, 720}, 7);
  visitor.play("key r\nkey +\nkey space");
  base::FixedStep clock;
  for (int index = 0; index < 3 * frames_a_second; ++index) {
    for (auto due = clock.advance(1'000'000'000ns / frames_a_second + 1ns); due.count() > 0; --due) {
      visitor.presenter().tick(base::WaitPolicy::endless);
    }
    visitor.presenter().frame(clock.between());
  }
  return visitor.state();
}

TEST(Time, ARunIsTheSameAtAnyFrameRate) {
  const Json usual = state_at(60);
  EXPECT_EQ(usual["generation"], 45);
  for (const int rate : {7, 24, 144}) EXPECT_EQ(state_at(rate), usual) << rate;
}

TEST(Time, AStallIsDroppedNotCaughtUp) {
  base::FixedStep clock;
  EXPECT_LE(clock.advance(1h), 250ms);
  EXPECT_EQ(clock.advance(17ms), base::Ticks(1));
}

TEST(Time, SlowSteppingDropsGenerationsButNeverMisstepsThem) {
  LabVisitor visitor;
  visitor.play("key b\nkey b\nkey b\nkey b\nkey b\nkey r");
  const exhibit::Board start = visitor.presenter().exhibit().lab().board();
  visitor.play("key +\nkey +\nkey +\nkey space\nlate 2");
  EXPECT_EQ(visitor["generation"], 0);
  visitor.wait(0.05);
  const life::Generation reached = visitor["generation"];
  EXPECT_GT(reached, 0U);
  EXPECT_LT(reached, 60U);
  EXPECT_EQ(visitor["population"].dump(), life::to_string(start.advanced(reached).population()));
}

TEST(Time, ThePictureComesToRestWithinFiveSecondsAndWakesAtATouch) {
  LabVisitor visitor;
  visitor.point("move", visitor.rect("preset.glider").center());
  visitor.wait(1);
  EXPECT_FALSE(visitor.presenter().at_rest());
  visitor.wait(4);
  EXPECT_TRUE(visitor.presenter().at_rest());
  visitor.play("move 500 500");
  EXPECT_FALSE(visitor.presenter().at_rest());
}

}  // namespace
}  // namespace vivarium::tests
