// Starting over, selections, stamps, the readout, Info and typed rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/optimized/reference.h"
#include "support/property.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

// On a cleared board with walls, or with the edges that the key chooses.
class Builder : public LabVisitor {
 public:
  explicit Builder(const std::vector<life::Cell>& drawn, std::string_view edges = "w") {
    play(fmt::format("key c\nkey {}\nwait 1", edges));
    for (const life::Cell cell : drawn) point("click", cell);
  }

  void select(life::Cell from, life::Cell to) {
    key("s");
    drag({from, to});
  }
};

const std::vector<life::Cell> small_glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

TEST(Building, StartOverGoesBackToTheLastEditAndResetTellsOfUndo) {
  Builder builder(small_glider);
  EXPECT_FALSE(builder.can("restart"));
  builder.play("click start\nwait 2\nclick restart\nwait 0.1");
  EXPECT_EQ(builder.cells(), pattern_of(small_glider));
  EXPECT_EQ((Json{builder["generation"], builder["running"]}), (Json{0, false}));
  EXPECT_TRUE(builder.reads("to Pulsar"));
  builder.click("reset");
  EXPECT_THAT(builder["notice"].get<std::string>(), testing::HasSubstr("You can undo this"));
  builder.click("undo");
  EXPECT_EQ(builder.cells(), pattern_of(small_glider));
}

TEST(Building, ASelectionPassesOverOtherCellsAndUndoTakesItsBoxBackToo) {
  Builder builder({{0, 0}, {1, 0}, {3, 0}});
  builder.select({0, 0}, {1, 1});
  for (int press = 0; press < 5; ++press) builder.key("right");
  EXPECT_EQ(builder.cells(), pattern_of({{3, 0}, {5, 0}, {6, 0}}));
  builder.drag({{5, 1}, {4, -2}, {2, -2}});
  EXPECT_EQ(builder.cells(), pattern_of({{3, 0}, {2, -3}, {3, -3}}));
  EXPECT_EQ(builder["selection"], (Json{2, -3, 2, 2}));
  builder.click("undo");
  EXPECT_EQ(builder["selection"], (Json{5, 0, 2, 2}));
  builder.point("click", life::Cell{5, 0});
  EXPECT_EQ(builder["selection"], nullptr);
}

TEST(Building, TurnsAndFlipsStayInPlace) {
  Builder builder({{0, 0}, {1, 0}, {0, 1}, {9, 0}});
  builder.select({0, 0}, {3, 3});
  builder.click("rotate");
  EXPECT_EQ(builder.cells(), pattern_of({{3, 0}, {2, 0}, {3, 1}, {9, 0}}));
  builder.click("flip");
  builder.key("shift+x");
  EXPECT_EQ(builder.cells(), pattern_of({{0, 3}, {1, 3}, {0, 2}, {9, 0}}));
  for_all(12, [&] {
    builder.key("escape");
    builder.select({between(-3, 0), between(-3, 0)}, {between(1, 5), between(3, 5)});
    const Json box = builder["selection"];
    const life::Pattern before = builder.cells();
    builder.play(coin() ? "key z\nkey z\nkey z\nkey z" : "key z\nkey z\nkey x\nkey shift+x");
    RC_ASSERT(builder.cells() == before && builder["selection"] == box);
  });
}

TEST(Building, ASelectionOrAStampAdvancesByItself) {
  std::vector<life::Cell> drawn = small_glider;
  drawn.push_back({-6, 0});
  Builder builder(drawn);
  builder.select({0, 0}, {2, 2});
  builder.key("ctrl+c");
  for (int press = 0; press < 4; ++press) builder.click("advance");
  builder.click("delete.outside");
  EXPECT_EQ(builder.cells(), shifted(pattern_of(small_glider), {1, 1}));
  builder.click("undo");
  EXPECT_EQ((Json{builder["population"], builder["generation"]}), (Json{6, 0}));
  builder.play("key c\nkey ctrl+v\nwait 0.1\nclick advance");
  builder.point("click", life::Cell{1, 1});
  EXPECT_EQ(builder.cells(), reference_step(pattern_of(small_glider), life::open_plane, {}, 1));
}

TEST(Building, AdvancingAllOfABoardIsAStepWhateverItsEdges) {
  for (const char* edges : {"w", "t", "u"}) {
    Builder builder({}, edges);
    builder.play("key r\nkey ctrl+a");
    const life::Pattern soup = builder.cells();
    builder.play("key shift+n\nkey shift+n\nkey shift+n");
    EXPECT_EQ(builder.cells(), reference_step(soup, builder.presenter().exhibit().lab().board().surface(), {}, 3))
        << edges;
  }
}

TEST(Building, WhatASelectionFloatsOverOutlastsUndoAndCut) {
  Builder builder({{0, 0}, {1, 0}, {3, 1}});
  builder.select({0, 0}, {1, 1});
  builder.play("key right\nkey right\nkey right\nkey ctrl+z\nkey right\nkey ctrl+x");
  EXPECT_EQ(builder.cells(), pattern_of({{3, 1}}));
  builder.play("key ctrl+v\nwait 0.1");
  builder.point("click", life::Cell{1, -3});
  EXPECT_EQ(builder.cells(), pattern_of({{3, 1}, {0, -4}, {1, -4}}));
}

TEST(Building, AFillStaysInsideAndTheReadoutCountsIt) {
  Builder builder({{9, 0}});
  builder.select({-6, -5}, {5, 4});
  builder.play("click fill\nwait 0.1");
  const int filled = builder["population"].get<int>() - 1;
  EXPECT_THAT(filled, testing::AllOf(testing::Gt(15), testing::Lt(60)));
  builder.point("move", life::Cell{-2, 3});
  EXPECT_EQ(builder["pointer"], (Json{-2, 3}));
  EXPECT_TRUE(builder.reads(fmt::format("x -2, y 3  ·  12 × 10  ·  {} alive  ·  ", filled)));
  builder.click("delete");
  EXPECT_EQ(builder.cells(), pattern_of({{9, 0}}));
  EXPECT_EQ(builder["pointer"], nullptr);
}

TEST(Building, ACopyKeepsItsMargin) {
  Builder builder({{0, 0}});
  builder.select({0, 0}, {4, 2});
  builder.play("key ctrl+c\nkey ctrl+v\nwait 0.1");
  builder.point("click", life::Cell{2, 5});
  EXPECT_EQ(builder.cells(), pattern_of({{0, 0}, {0, 4}}));
}

TEST(Building, AStampAndASelectionWrapOnATorusAndAWallStopsASelection) {
  Builder builder({}, "t");
  builder.play("key f\nwait 1\nkey p");
  const life::Box board = builder.presenter().exhibit().lab().board().surface().box();
  builder.point("click", life::Cell{board.right() - 1, 0});
  EXPECT_EQ((Json{builder["population"], builder["notice"], builder.cells().bounds().width}),
            (Json{5, nullptr, board.width}));
  builder.play("key c\nkey d");
  builder.point("click", life::Cell{board.right() - 1, 0});
  builder.play("key ctrl+a\nkey right");
  EXPECT_EQ(builder.cells(), pattern_of({{board.x, 0}}));
  builder.play("key w\nwait 0.1\nkey ctrl+a\nkey left");
  EXPECT_EQ(builder.cells(), pattern_of({{board.x, 0}}));
}

TEST(Building, AStampSaysWhenItWasMadeForAnotherRule) {
  Builder builder({});
  builder.play("key p\npaste x = 3, y = 1, rule = B36/S23 3o!\nwait 0.1");
  EXPECT_THAT(builder["notice"].get<std::string>(), testing::HasSubstr("made for the rule B36/S23"));
}

TEST(Building, FitFillsTheRoom) {
  LabVisitor visitor;
  visitor.play("click fit\nwait 1");
  EXPECT_GT(13 * visitor["cell_size"].get<double>(), 0.75 * rect_of(visitor["board"]).h);
}

TEST(Building, InfoShowsAnyCommentAsPlainTextAPageAtATime) {
  const Folder folder;
  std::string text = "#N <b>{name}</b> %s\n#O Some & one\n#C " + std::string(5000, 'W') + "\n";
  for (int line = 0; line < 100; ++line) text += fmt::format("#C note {}.\n", line);
  LabVisitor visitor({1920, 1080});
  visitor.play(
      fmt::format("drop {}\nwait 0.2\nclick info\nwait 0.3", folder.write("odd.rle", text + "x = 3, y = 1\n3o!")));
  EXPECT_EQ(visitor["sheet"], "info");
  EXPECT_TRUE(visitor.reads("<b>{name}</b> %s") && visitor.reads("Some & one") && visitor.reads("WWWW"));
  visitor.play("click info.later\nwait 0.3");
  EXPECT_TRUE(visitor.reads("note 51."));
  EXPECT_FALSE(visitor.can("info.later"));
}

TEST(Building, ARuleCanBeTypedAndIsThenExplained) {
  Builder builder({{-1, 0}, {0, 0}, {1, 0}});
  builder.play("key shift+l\nwait 0.3\nclick rule.type\nkey c\ntext B03/S23/3\nkey enter\nwait 0.1");
  EXPECT_TRUE(builder.reads("has B0"));
  EXPECT_EQ((Json{builder["rule"], builder["population"]}), (Json{"B3/S23", 3}));
  builder.play("key escape\nkey shift+l\nwait 0.3\ntext TLife\nkey enter\nwait 0.3\nkey h\nwait 1");
  EXPECT_EQ(builder["rule"], "B3/S2-i34q");
  builder.point("move", life::Cell{0, 0});
  EXPECT_EQ(builder["why"]["fate"], "dies");
  EXPECT_TRUE(builder.reads("2 neighbors (2i)") && builder.reads("they let it die") && builder.reads("matter"));
  builder.play("key n\nkey n\nwait 0.1");
  EXPECT_EQ(builder["population"], 0);
  builder.play("key left\nwait 0.1");
  EXPECT_EQ(builder.cells(), pattern_of({{0, -1}, {0, 1}}));
}

TEST(Building, AGunIsLabeled) {
  LabVisitor visitor;
  visitor.play(
      "paste x = 36, y = 9 24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
      "11bo3bo$12b2o!\nwait 2");
  EXPECT_EQ(visitor["labels"].at(0)["growth"], "gun");
  EXPECT_TRUE(visitor.reads("Gun") && visitor.reads("period 30"));
}

TEST(Building, AGunOnAGridIsLabeledOnlyWhileItLasts) {
  LabVisitor visitor;
  const auto is_labeled = [&] {
    const auto labels = visitor["labels"];
    return std::ranges::any_of(labels, [](const auto& label) { return label["growth"] == "gun"; });
  };
  visitor.play("key 3\nwait 2");
  EXPECT_EQ(visitor["edges"], "walls");
  EXPECT_TRUE(is_labeled());
  visitor.play("key space\nwait 4");
  EXPECT_TRUE(is_labeled());
  // On this torus, its own gliders come round and wreck it.
  visitor.play("key 3\nkey t\nwait 2");
  EXPECT_TRUE(is_labeled());
  visitor.play("key g\ntext 900\nkey enter\nwait 3");
  EXPECT_FALSE(is_labeled());
}

}  // namespace
}  // namespace vivarium::tests
