// The lab by touch.
#include <gmock/gmock.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Fingers, TwoThatLandCloseAndSpreadPinchWithAnyToolAndLeaveNoTrace) {
  for (const char* tool : {"d", "e", "p", "s", "h", "j"}) {
    LabVisitor visitor;
    visitor.play(fmt::format("key {}\nkey space", tool));
    const Json before = visitor.state();
    visitor.play("touch 0 down 680 400\ntouch 1 down 780 400");
    for (int spread = 10; spread <= 200; spread += 10)
      visitor.play(fmt::format("touch 0 move {} 400\ntouch 1 move {} 400", 680 - spread, 780 + spread));
    visitor.play("touch 0 up 480 400\ntouch 1 up 980 400");
    EXPECT_GT(visitor["cell_size"], 2 * before["cell_size"].get<double>()) << tool;
    for (const char* field : {"population", "preset", "running", "selection", "difference"})
      EXPECT_EQ(visitor[field], before[field]) << tool << ' ' << field;
    EXPECT_FALSE(visitor.can("undo") || visitor.can("redo")) << tool;
  }
}

TEST(Fingers, TwoThatGoSideBySideBothDraw) {
  LabVisitor visitor;
  visitor.play("key c\ntouch 0 down 400 200\ntouch 1 down 500 200");
  const Json size = visitor["cell_size"];
  for (int y = 220; y <= 500; y += 20) visitor.play(fmt::format("touch 0 move 400 {0}\ntouch 1 move 500 {0}", y));
  visitor.play("touch 1 move 1300 500");
  EXPECT_EQ(visitor["cell_size"], size);
  EXPECT_GE(visitor["population"], 20);
}

TEST(Follow, LetsEscapedGlidersGo) {
  LabVisitor visitor;
  visitor.play("click preset.r-pentomino\nkey shift+f\nkey +\nkey +\nkey +\nkey +\nkey +\nkey space\nwait 12");
  ASSERT_GT(visitor.presenter().exhibit().lab().board().bounds().width, 1000);
  EXPECT_GT(visitor["cell_size"], 5);
  EXPECT_TRUE(visitor.presenter().exhibit().lab().camera().in_sight().contains(life::Cell{}));
}

TEST(Why, ZoomsInOnLiveCellsIfTheyAreTooSmallToTap) {
  LabVisitor visitor;
  visitor.play("click preset.r-pentomino\nkey g\ntext 1103\nkey enter\nwait 1");
  ASSERT_LT(visitor["cell_size"], 3);
  visitor.play("click tool.why\nwait 1");
  const exhibit::Lab& lab = visitor.presenter().exhibit().lab();
  EXPECT_GE(visitor["cell_size"], 20);
  EXPECT_TRUE(lab.simulation.afterglow().shows_any(lab.camera().in_sight()));
}

TEST(WhatIf, OnAnEmptySpotSaysWhereToTry) {
  LabVisitor visitor;
  visitor.key("j");
  visitor.point("click", life::Cell{0, -6});
  EXPECT_FALSE(visitor.reads("Try a cell in a pattern"));
  visitor.point("click", life::Cell{18, 0});
  EXPECT_TRUE(visitor.reads("Try a cell in a pattern"));
}

TEST(StillThere, WaitsUntilACardsRunHasKeptItsPromise) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk.idle_seconds = 5", {800, 480});
  visitor.play("key x\nwait 1\nkey l\nclick preset.r-pentomino\nkey +\nkey +\nkey +\nkey space\nwait 25");
  EXPECT_GT(visitor["generation"], 1103);
  EXPECT_EQ(visitor["sheet"], "afresh");
  visitor.wait(10);
  EXPECT_EQ(visitor["sheet"], "still_there");
}

TEST(Patterns, OpensOnSomethingThatMoves) {
  LabVisitor visitor;
  visitor.play("click patterns\nwait 0.5");
  EXPECT_FALSE(visitor.rect("pattern.glider").empty());
  const auto places = [&] {
    std::vector<base::Rect> all;
    for (const base::Layer& layer : visitor.presenter().frame().scene.layers) {
      for (const base::Shape& shape : layer.shapes) all.push_back(shape.rect);
    }
    return all;
  };
  const auto before = places();
  visitor.wait(0.2);
  EXPECT_TRUE(places() != before);
}

}  // namespace
}  // namespace vivarium::tests
