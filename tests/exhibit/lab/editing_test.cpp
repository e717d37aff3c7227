#include <gtest/gtest.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class Editing : public testing::Test {
 protected:
  Editing() { visitor.click("clear"); }

  LabVisitor visitor;
};

TEST_F(Editing, AClickTogglesACell) {
  visitor.point("click", life::Cell{3, -2});
  EXPECT_EQ(visitor.cells(), pattern_of({{3, -2}}));
  visitor.point("click", life::Cell{3, -2});
  EXPECT_EQ(visitor["population"], 0);
}

TEST_F(Editing, AFastDragPaintsAnUnbrokenLine) {
  visitor.drag({{-15, -8}, {14, 5}});
  const auto cells = each_cell(visitor.cells());
  ASSERT_EQ(cells.size(), 30U);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    EXPECT_EQ(cells[i].x, cells[i - 1].x + 1);
    EXPECT_LE(cells[i].y, cells[i - 1].y + 1);
  }
}

TEST_F(Editing, AStrokeThatCrossesItselfStaysWhole) {
  visitor.drag({{-2, 0}, {2, 0}, {2, 2}, {0, 2}, {0, -2}, {0, 0}});
  EXPECT_EQ(
      visitor.cells(),
      pattern_of({{-2, 0}, {-1, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, -1}, {0, -2}}));
}

TEST_F(Editing, TheEraserOnlyRemoves) {
  visitor.drag({{0, 0}, {4, 0}});
  visitor.click("tool.erase");
  visitor.drag({{2, -3}, {2, 0}, {3, 0}});
  visitor.point("click", life::Cell{7, 7});
  EXPECT_EQ(visitor.cells(), pattern_of({{0, 0}, {1, 0}, {4, 0}}));
}

TEST_F(Editing, FingersPaintTheirOwnLinesAndPressButtons) {
  visitor.point("touch 0 down", life::Cell{0, 0});
  visitor.point("touch 1 down", life::Cell{5, 5});
  visitor.point("touch 0 move", life::Cell{2, 0});
  visitor.point("touch 1 up", life::Cell{5, 5});
  visitor.point("touch 0 up", life::Cell{2, 0});
  EXPECT_EQ(visitor.cells(), pattern_of({{0, 0}, {1, 0}, {2, 0}, {5, 5}}));
  visitor.point("touch 0 down", visitor.rect("step").center());
  visitor.point("touch 0 up", visitor.rect("step").center());
  EXPECT_EQ(visitor.cells(), pattern_of({{1, -1}, {1, 0}, {1, 1}}));
}

TEST_F(Editing, AStrokePausesTheRunAndIsOneStepOfUndo) {
  visitor.play("click reset\nclick start\nwait 1");
  const life::Pattern before = visitor.cells();
  visitor.drag({{-15, -9}, {-10, -9}, {-10, -7}});
  EXPECT_EQ(visitor["running"], false);
  EXPECT_EQ(visitor["preset"], nullptr);
  const life::Pattern after = visitor.cells();
  visitor.click("undo");
  EXPECT_EQ(visitor.cells(), before);
  EXPECT_EQ(visitor["preset"], "pulsar");
  visitor.click("redo");
  EXPECT_EQ(visitor.cells(), after);
}

TEST_F(Editing, TheKeyboardAloneCanDraw) {
  for (int tabs = 0; tabs < 30 && visitor["focus"] != "board"; ++tabs) visitor.key("tab");
  visitor.play("key enter\nkey right\nkey right\nkey shift+down\nkey shift+down");
  EXPECT_EQ(shape_of(visitor.cells()), pattern_of({{0, 0}, {2, 0}, {2, 1}, {2, 2}}));
  EXPECT_EQ(visitor["generation"], 0);
}

TEST_F(Editing, APressThatSlidesOffAButtonDoesNothing) {
  visitor.point("down", visitor.rect("randomize").center());
  visitor.point("move", life::Cell{0, 0});
  visitor.point("up", life::Cell{0, 0});
  EXPECT_EQ(visitor["population"], 0);
}

TEST_F(Editing, RandomizeFills28PercentAndFramesTheBoard) {
  visitor.click("randomize");
  EXPECT_NEAR(visitor["population"].get<double>() / (96 * 54), 0.28, 0.02);
  EXPECT_TRUE(rect_of(visitor["board"]).contains(visitor.pixel_of({-48, -27})));
  EXPECT_TRUE(rect_of(visitor["board"]).contains(visitor.pixel_of({47, 26})));
}

TEST(Camera, ZoomsAtThePointer) {
  LabVisitor visitor;
  const base::Point before = visitor.pixel_of({9, -4});
  const double size = visitor["cell_size"];
  visitor.point("wheel", before, "3");
  EXPECT_GT(visitor["cell_size"], 1.5 * size);
  EXPECT_LT((visitor.pixel_of({9, -4}) - before).length(), 0.01);
}

TEST(Camera, PansByMiddleOrRightDragOrTheMoveToolAndFitsAgain) {
  for (const std::string button : {"middle", "right", "left"}) {
    LabVisitor visitor;
    if (button == "left") visitor.click("tool.move");
    visitor.click("fit");
    const base::Point before = visitor.pixel_of({0, 0});
    EXPECT_FALSE(visitor.can("fit"));
    visitor.point("down", {400, 400}, button);
    visitor.point("move", base::Point{520, 350});
    visitor.point("up", {520, 350}, button);
    EXPECT_EQ(visitor.pixel_of({0, 0}), (before + base::Point{120, -50})) << button;
    EXPECT_EQ(visitor["population"], 48);
    visitor.click("fit");
    EXPECT_EQ(visitor.pixel_of({0, 0}), before);
  }
}

}  // namespace
}  // namespace vivarium::tests
