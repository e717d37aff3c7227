// Rewind and What if?, which both keep other moments of the board.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class OnEdges : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    visitor.play("paste x = 3, y = 3\\nb2o$2o$bo!");
    visitor.play(fmt::format("key {}\nwait 1", GetParam()));
  }

  const exhibit::Board& board() { return visitor.presenter().exhibit().lab().board(); }
  life::Pattern after(const life::Pattern& cells, int generations) {
    return reference_step(cells, board().surface(), board().rule(), generations);
  }
  base::Point on_timeline(float share) {
    const base::Rect track = visitor.rect("timeline");
    return {track.x + 1 + share * (track.w - 2), track.center().y};
  }

  LabVisitor visitor{{1280, 720}};
};

TEST_P(OnEdges, DraggingTheTimelineGivesExactlyThoseCells) {
  const life::Pattern start = visitor.cells();
  EXPECT_FALSE(visitor.can("back") || visitor.can("timeline"));
  visitor.play("key +\nkey +\nkey +\nkey space\nwait 4");
  visitor.point("touch 1 down", on_timeline(1));
  const int end = visitor["generation"];
  ASSERT_GT(end, 200);
  for (const float share : {0.5F, 0.1F, 0.83F, 0.F, 1.F}) {
    visitor.point("touch 1 move", on_timeline(share));
    EXPECT_NEAR(visitor["generation"], share * static_cast<float>(end), 2);
    EXPECT_EQ(visitor.cells(), after(start, visitor["generation"]));
    EXPECT_EQ(visitor["timeline"], (Json{0, end}));
  }
  visitor.point("touch 1 up", on_timeline(1));
  visitor.play("key left\nclick back");
  EXPECT_EQ(visitor["running"], false);
  EXPECT_EQ(visitor.cells(), after(start, end - 2));
}

TEST_P(OnEdges, AnEditInThePastStartsANewFutureAndUndoBringsTheOldOneBack) {
  const life::Pattern start = visitor.cells();
  visitor.play("key g\ntext 60\nkey enter\nwait 1\nkey left\nkey left");
  visitor.point("click", life::Cell{0, 0});
  const life::Pattern edited = visitor.cells();
  ASSERT_NE(edited, after(start, 58));
  EXPECT_EQ(visitor["timeline"], (Json{58, 58}));
  visitor.play("key n\nkey n\nkey n\nkey left");
  EXPECT_EQ(visitor.cells(), after(edited, 2));
  visitor.click("undo");
  EXPECT_EQ(visitor["timeline"], (Json{0, 60}));
  EXPECT_EQ(visitor.cells(), after(start, 58));
  visitor.point("click", on_timeline(0));
  EXPECT_EQ(visitor.cells(), start);
}

TEST_P(OnEdges, WhatIfRunsBothFuturesAndCountsTheirDifference) {
  const life::Pattern unflipped = visitor.cells();
  visitor.click("tool.whatif");
  visitor.point("click", life::Cell{1, 1});
  const life::Pattern flipped = visitor.cells();
  EXPECT_EQ(visitor["difference"], 1);
  EXPECT_EQ(visitor["running"], true);
  for (const char* next : {"wait 4\nkey space", "key left", "key g\ntext 7\nkey enter"}) {
    visitor.play(next);
    const auto one = each_cell(after(flipped, visitor["generation"]));
    const auto other = each_cell(after(unflipped, visitor["generation"]));
    std::vector<life::Cell> either;
    std::ranges::set_symmetric_difference(one, other, std::back_inserter(either), analysis::reading_order);
    EXPECT_EQ(each_cell(visitor.cells()), one);
    EXPECT_EQ(each_cell(cells_of(board().twin()->cells())), other);
    EXPECT_EQ(visitor["difference"], either.size());
    EXPECT_TRUE(visitor.reads(fmt::format("{} cells differ", either.size())));
  }
  visitor.click("whatif.stop");
  EXPECT_EQ(visitor["difference"], nullptr);
  EXPECT_EQ(visitor.cells(), after(flipped, 7));
  visitor.key("left");
  EXPECT_EQ((Json{visitor["generation"], visitor["difference"]}), (Json{6, nullptr}));
  visitor.play("click undo\nclick undo\nclick undo");
  EXPECT_EQ(visitor.cells(), unflipped);
}

INSTANTIATE_TEST_SUITE_P(Rewind, OnEdges, testing::Values("w", "t", "u"),
                         [](const auto& key) { return std::string(key.param); });

TEST(Rewind, ALongRunStaysWithinItsBudgetAndAllOfItCanBeReached) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::desk, folder, "lab = {rewind_mib = 1, board = '768x432'}");
  visitor.play("key enter\nkey t\nkey r\nwait 0.6");
  const exhibit::Lab& lab = visitor.presenter().exhibit().lab();
  const exhibit::Board start = lab.board();
  visitor.play("key +\nkey +\nkey +\nkey +\nkey +\nkey +\nkey +\nkey space\nwait 2\nkey space");
  EXPECT_THAT(lab.document().timeline().bytes(), testing::AllOf(testing::Gt(1U << 19U), testing::Le(1U << 20U)));
  for (const life::Generation generation : {1999U, 1U, 777U}) {
    visitor.play(fmt::format("key g\ntext {}\nkey enter", generation));
    EXPECT_EQ(visitor.cells(), cells_of(start.advanced(generation).cells()));
    EXPECT_LE(lab.document().timeline().bytes(), 1U << 20U);
  }
}

TEST(Rewind, TheKeyboardWorksTheTimeline) {
  LabVisitor visitor;
  visitor.play("key u\nkey g\ntext 1e12\nkey enter");
  for (int presses = 0; presses < 40 && visitor["focus"] != "timeline"; ++presses) visitor.key("tab");
  for (const auto& [key, generation] :
       {std::pair{"left", 999'999'999'999}, {"home", 0}, {"right", 1}, {"end", 1'000'000'000'000}}) {
    visitor.key(key);
    EXPECT_EQ(visitor["generation"], generation) << key;
  }
}

TEST(Rewind, ReachesBackThroughASceneOfTheTour) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, opens_lab + "tour.scene = [{preset = 'diehard'}]");
  visitor.play("wait 5\nkey c");
  EXPECT_GT(visitor.presenter().exhibit().lab().document().timeline().samples().size(), 30U);
  visitor.play("key g\ntext 0\nkey enter");
  EXPECT_EQ(visitor["population"], 7);
}

TEST(WhatIf, GoesOnWhileEitherFutureLives) {
  LabVisitor visitor;
  visitor.click("clear");
  visitor.drag({{-1, 0}, {1, 0}});
  visitor.key("j");
  visitor.point("click", life::Cell{0, 0});
  visitor.wait(2);
  EXPECT_EQ((Json{visitor["population"], visitor["difference"], visitor["running"]}), (Json{0, 3, true}));
}

}  // namespace
}  // namespace vivarium::tests
