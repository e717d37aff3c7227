// What a builder of patterns works with: the step size, going back, and room.
#include <gmock/gmock.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Bench, AStepSizeShowsAGunOncePerPeriod) {
  LabVisitor visitor({1280, 720});
  visitor.play("key ctrl+f\ntext gosper glider gun\nkey enter\nkey q\ntext 0\nkey enter");
  EXPECT_EQ(visitor["sheet"], "step_size");
  visitor.play("key backspace\ntext 30\nkey enter\nkey n\nkey n");
  EXPECT_EQ((Json{visitor["generation"], visitor["population"]}), (Json{60, 46}));
  visitor.key("left");
  EXPECT_EQ(visitor["generation"], 30);
  visitor.key("space");
  for (int look = 0; look < 8; ++look) {
    visitor.wait(0.07);
    EXPECT_EQ(visitor["generation"].get<int>() % 30, 0);
  }
  EXPECT_GT(visitor["generation"], 90);
  visitor.play("key k");
  EXPECT_EQ(visitor["step_size"], 1) << "the lesson counts single generations";
}

TEST(Bench, GoToCountsFromThePresentGenerationWithASign) {
  LabVisitor visitor({1280, 720});
  for (const auto& [typed, generation] :
       {std::pair{"+30", 30}, {" + 1e2", 130}, {"-30", 100}, {"−2^5", 68}, {"-69", 68}, {"7", 7}}) {
    visitor.play(fmt::format("key g\ntext {}\nkey enter\nwait 0.1", typed));
    EXPECT_EQ(visitor["generation"], generation) << typed;
    if (!visitor["sheet"].is_null()) visitor.key("escape");
  }
  visitor.play("key g\nclick pad.5\nclick goto.back\nclick submit\nwait 0.1");
  EXPECT_EQ(visitor["generation"], 2);
}

TEST(Bench, AShipIsSteppedBackExactlyAndNothingElseIs) {
  for (const char* ship : {"bo$2bo$3o!", "bo2bo$o$o3bo$4o!", "3o!"}) {
    LabVisitor visitor({1280, 720});
    visitor.play(fmt::format("paste {}\nwait 0.1\nkey ctrl+a", ship));
    const life::Pattern first = visitor.cells();
    for (int steps = 1; steps <= 5; ++steps) {
      visitor.play("click retreat\nwait 0.1");
      EXPECT_EQ(reference_step(visitor.cells(), life::open_plane, {}, steps), first) << ship;
    }
  }
  LabVisitor visitor({1280, 720});
  visitor.play("paste b2o$2o$bo!\nwait 0.1\nkey ctrl+a");
  const life::Pattern first = visitor.cells();
  visitor.play("key shift+m\nwait 0.1");
  EXPECT_EQ(visitor.cells(), first);
  EXPECT_THAT(visitor["notice"].get<std::string>(), testing::HasSubstr("only a ship"));
}

TEST(Bench, AShipUnderHistoryStepsBackAndItsMarksStay) {
  LabVisitor visitor({1280, 720});
  visitor.play("paste x = 9, y = 3, rule = LifeHistory .A6.D$2.A$3A!\nwait 0.1\nkey ctrl+a");
  const auto cells_in = [&](life::State state) {
    const life::Pattern all = visitor.cells();
    life::Pattern some;
    for (const life::Run run : all.runs()) {
      if (run.state == state) some.append(run);
    }
    return some;
  };
  const life::Pattern ship = cells_in(1);
  const life::Pattern mark = cells_in(4);
  ASSERT_FALSE(mark.runs().empty());
  visitor.play("key shift+m\nwait 0.1");
  EXPECT_EQ(reference_step(cells_in(1), life::open_plane, {}, 1), ship);
  EXPECT_EQ(cells_in(4), mark);
}

TEST(Bench, AStampThatWouldLoseItsMarksSaysSo) {
  LabVisitor visitor({1280, 720});
  visitor.play("key s\npaste x = 3, y = 1, rule = LifeHistory ABA!\nwait 0.1");
  EXPECT_EQ(visitor["notice"], nullptr);
  visitor.play("paste x = 3, y = 2, rule = LifeHistory A2D$F2C!\nwait 0.1");
  EXPECT_TRUE(visitor.reads("made for the rule LifeHistory"));
}

TEST(Bench, TheCardsFoldAwayAndStaySo) {
  const Folder folder;
  const services::ExhibitOptions options{.state = folder.path("state")};
  const auto board_area = [](const Visitor& visitor) {
    return rect_of(visitor["board"]).w * rect_of(visitor["board"]).h;
  };
  Visitor visitor({1920, 1080}, 1, options);
  visitor.play("key enter\nwait 1");
  const float before = board_area(visitor);
  visitor.play("click more\nclick fold\nkey escape\nwait 0.3");
  EXPECT_GT(board_area(visitor), 1.3F * before);
  visitor.presenter().finish();
  Visitor later({1920, 1080}, 1, options);
  later.play("key enter\nwait 1");
  EXPECT_EQ(board_area(later), board_area(visitor));
  EXPECT_FALSE(later["widgets"].contains("preset.glider") || later.reads("Survival"));
  EXPECT_TRUE(later.can("tool.select") && later.can("start"));
}

TEST(Bench, StartOverAfterAChangeOfRuleGivesTheSameStartUnderIt) {
  LabVisitor visitor({1280, 720});
  visitor.key("r");
  const life::Pattern soup = visitor.cells();
  for (const char* rule : {"B36/S23", "B2/S"})
    visitor.play(fmt::format("key g\ntext +45\nkey enter\nwait 0.1\nkey shift+l\ntext {}\nkey enter", rule));
  visitor.click("restart");
  EXPECT_EQ((Json{visitor["generation"], visitor["rule"]}), (Json{0, "B2/S"}));
  EXPECT_EQ(visitor.cells(), soup);
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor["generation"], 90);
}

}  // namespace
}  // namespace vivarium::tests
