// Selecting, the clipboard, stamps, and the camera on the open plane.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using life::Cell;

class Arranging : public testing::TestWithParam<const char*> {
 protected:
  Arranging() {
    visitor.play(fmt::format("key c\nkey {}", GetParam()));
    visitor.drag({{0, 0}, {2, 0}, {2, 1}});
  }

  LabVisitor visitor;
};

TEST_P(Arranging, WhatIsCutCanBePastedElsewhereAndUndone) {
  const life::Pattern hook = visitor.cells();
  visitor.click("tool.select");
  visitor.drag({{4, 3}, {1, -1}});
  EXPECT_EQ(visitor["selection"], Json({1, -1, 4, 5}));
  visitor.click("cut");
  EXPECT_EQ(visitor.cells(), pattern_of({{0, 0}}));
  visitor.play("key d\nkey ctrl+v");
  EXPECT_EQ(visitor["tool"], "stamp");
  visitor.point("click", Cell{-10, -5});
  EXPECT_EQ(visitor.cells(), pattern_of({{0, 0}, {-12, -6}, {-11, -6}, {-11, -5}})) << "the middle of its box";
  visitor.play("key ctrl+z\nkey ctrl+z");
  EXPECT_EQ(visitor.cells(), hook);
}

TEST_P(Arranging, AStampTurnsAndFlips) {
  visitor.play("key ctrl+a\nkey ctrl+x\nclick paste\nclick rotate");
  visitor.point("click", Cell{0, 0});
  EXPECT_EQ(shape_of(visitor.cells()), pattern_of({{1, 0}, {1, 1}, {1, 2}, {0, 2}}));
  visitor.play("click undo\nclick flip");
  visitor.point("touch 0 down", Cell{5, 5});
  EXPECT_EQ(visitor["population"], 0) << "a finger only aims until it lifts";
  visitor.point("touch 0 up", Cell{0, 0});
  EXPECT_EQ(shape_of(visitor.cells()), pattern_of({{0, 0}, {0, 1}, {0, 2}, {1, 2}}));
}

TEST_P(Arranging, AnyPresetCanBeStamped) {
  visitor.play("click tool.stamp\nclick preset.beehive");
  visitor.point("click", Cell{-10, 0});
  visitor.play("click patterns\nclick pattern.block");
  visitor.point("click", Cell{10, 0});
  EXPECT_EQ(visitor["population"], 4 + 6 + 4);
  visitor.key("escape");
  EXPECT_EQ(visitor["tool"], "draw");
}

INSTANTIATE_TEST_SUITE_P(Lab, Arranging, testing::Values("w", "u"));

bool sees_all(const Visitor& visitor, life::Box cells) {
  const base::Rect board = rect_of(visitor["board"]);
  return board.contains(visitor.pixel_of(cells.corner())) &&
         board.contains(visitor.pixel_of({cells.right() - 1, cells.bottom() - 1}));
}

TEST(OpenPlane, FollowKeepsAGliderInViewAtAnySpeed) {
  LabVisitor visitor;
  visitor.play("key 2\nkey u\nclick follow\nkey space");
  for (int faster = 0; faster < 20; ++faster) {
    visitor.play("key +\nwait 0.3");
    const exhibit::Lab& lab = visitor.presenter().exhibit().lab();
    EXPECT_TRUE(lab.camera().shown(1).cells_in(lab.camera().viewport().area).contains(lab.board().bounds()));
  }
  EXPECT_GT(visitor["generation"], 1'000'000);
  EXPECT_GT(visitor["cell_size"], 20);
  visitor.key("ctrl+left");
  EXPECT_EQ(visitor["following"], false);
  visitor.wait(0.1);
  EXPECT_TRUE(visitor.reads("out of view"));
}

TEST(OpenPlane, ZoomGoesFromOneCellToATrillion) {
  LabVisitor visitor;
  visitor.play("paste 2o1099511627772b2o$2o1099511627772b2o!\nwait 3");
  EXPECT_TRUE(sees_all(visitor, visitor.cells().bounds()));
  const auto lit = [&] {
    return std::ranges::count_if(visitor.presenter().frame().scene.field.cells,
                                 [](base::CellLook look) { return look.presence > 60; });
  };
  EXPECT_GE(lit(), 2);
  for (int notch = 0; notch < 30; ++notch)
    visitor.point("wheel", visitor.pixel_of(visitor.cells().bounds().corner()), "6");
  visitor.wait(3);
  EXPECT_GT(visitor["cell_size"], 0.75 * rect_of(visitor["board"]).h);
  EXPECT_GE(lit(), 1);
}

TEST(OpenPlane, FarFromTheOriginThePictureAndTheClicksAreTheSame) {
  const auto field_after_editing = [](const char* position) {
    LabVisitor visitor;
    visitor.play(fmt::format(
        "paste #CXRLE Pos={}\\nx = 3, y = 3\\nbo$2bo$3o!\nwheel 700 400 1.3\nclick 600 300\nwait 5", position));
    const base::CellField field = visitor.presenter().frame().scene.field;
    const float first = std::fmod(field.origin.x, field.pitch);
    return std::tuple{shape_of(visitor.cells()), std::lround(first * 50), field.pitch};
  };
  EXPECT_EQ(field_after_editing("1000000000000000001,-999999999999999999"), field_after_editing("0,0"));
}

TEST(OpenPlane, RandomizeFillsTheView) {
  LabVisitor visitor;
  visitor.play("key u\nkey o\nkey o\nkey ctrl+left");
  const Json origin = visitor["origin"];
  visitor.key("r");
  EXPECT_EQ(visitor["origin"], origin);
  EXPECT_EQ(visitor.cells().bounds(), visitor.presenter().exhibit().lab().camera().in_sight());
}

TEST(OpenPlane, TheCameraComesBackWhenAJumpIsUndone) {
  LabVisitor visitor;
  visitor.play("key 2\nkey u\nkey g\ntext 10000\nkey enter");
  EXPECT_TRUE(sees_all(visitor, visitor.cells().bounds()));
  visitor.key("ctrl+z");
  EXPECT_TRUE(sees_all(visitor, visitor.cells().bounds()));
}

TEST(Grids, AStampThatDoesNotFitSaysSo) {
  LabVisitor visitor;
  visitor.play("key p\nkey ctrl+f\ntext breeder\nkey enter\nclick 500 400");
  EXPECT_TRUE(visitor.reads("outside the board"));
}

TEST(Grids, KeepMovingAtAnySpeed) {
  LabVisitor visitor;
  for (int faster = 0; faster < 50; ++faster) visitor.key("+");
  visitor.play("key space\nwait 0.02");  // which would take days if no generations were dropped
  EXPECT_GT(visitor["generation"], 10'000);
}

TEST(OpenPlane, ALongJumpShowsProgressAndCanBeCanceled) {
  LabVisitor visitor;
  visitor.play("key r\nkey g\ntext 1e15\nkey enter\nlate 0.5");
  EXPECT_TRUE(visitor.reads("of 1e15"));
  visitor.click("task.cancel");
  EXPECT_EQ(visitor["busy"], false);
  EXPECT_EQ(visitor["generation"], 0);
}

}  // namespace
}  // namespace vivarium::tests
