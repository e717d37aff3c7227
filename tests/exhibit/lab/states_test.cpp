// The lab under rules with more than two states, and with hexagons.
#include <numbers>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using testing::HasSubstr;

class StatesVisitor : public LabVisitor {
 public:
  void paste(const std::string& rule, const std::string& cells) {
    play(fmt::format("paste #CXRLE Pos=0,0\\nx = 0, y = 0, rule = {}\\n{}!\nwait 1", rule, cells));
  }
  const exhibit::Board& board() { return presenter().exhibit().lab().board(); }
  std::string rle() {
    const std::string text = formats::rle_of_box(board().cells(), board().bounds(), board().rule());
    return text.substr(text.find('\n') + 1, text.find('!') - text.find('\n') - 1);
  }
};

TEST(LabStates, ThePaletteIsThereOnlyWithSeveralStatesAndDrawsThem) {
  StatesVisitor visitor;
  EXPECT_FALSE(visitor["widgets"].contains("state.1"));
  visitor.play("key c\nkey shift+l\nclick rule.wireworld\nkey escape\nwait 1");
  EXPECT_TRUE(visitor["widgets"]["state.3"]["selected"]);
  EXPECT_TRUE(visitor.reads("WireWorld"));
  visitor.drag({{0, 0}, {4, 0}});
  visitor.click("state.1");
  visitor.point("click", life::Cell{1, 0});
  visitor.click("state.2");
  visitor.point("click", life::Cell{0, 0});
  EXPECT_EQ(visitor.rle(), "BA3C");
  visitor.play("key right\nkey right");
  EXPECT_EQ(visitor.rle(), "2CBAC");
  visitor.key("left");
  EXPECT_EQ(visitor.rle(), "CBA2C");
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor.rle(), "CA3C");
  visitor.point("click", life::Cell{3, 0});
  visitor.point("click", life::Cell{3, 0});
  EXPECT_EQ(visitor.rle(), "CAC.C") << "a second click takes the cell away";
}

TEST(LabStates, APostKeepsItsMarksThroughTurningCopyingAndPasting) {
  StatesVisitor visitor;
  visitor.paste("LifeHistory", "ABC$DEF");
  EXPECT_EQ(visitor["population"], 3);
  visitor.play("key ctrl+a\nkey z");
  EXPECT_EQ(visitor.rle(), "DA$EB$FC");
  visitor.play("key ctrl+x\nkey ctrl+v");
  EXPECT_EQ(visitor.board().occupied(), 0);
  visitor.point("click", life::Cell{2, 2});
  EXPECT_EQ(visitor.rle(), "DA$EB$FC");
  visitor.play("key shift+l\nclick rule.life\nkey escape");
  EXPECT_EQ(visitor.rle(), "bo$o$bo");
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor.rle(), "DA$EB$FC");
}

TEST(LabStates, ObjectsAreStillNamedAmongMarks) {
  StatesVisitor visitor;
  visitor.paste("LifeHistory", "2A3B$2C3D");
  visitor.wait(1);
  EXPECT_EQ(visitor["labels"].at(0)["name"], "Block");
}

TEST(LabStates, ARuleWithChanceGetsAGridAndRewindsExactly) {
  StatesVisitor visitor;
  visitor.play("key u\nkey shift+l\nclick rule.forest-fire\nkey escape\nkey r");
  EXPECT_EQ(visitor["edges"], "wrap");
  visitor.play("key g\ntext 20\nkey enter");
  const std::string at_twenty = visitor.rle();
  visitor.play("key home\nkey space\nwait 3\nkey space");
  for (int generation = visitor["generation"]; generation > 20; --generation) visitor.key("left");
  EXPECT_EQ(visitor.rle(), at_twenty);
  visitor.key("u");
  EXPECT_EQ(visitor["edges"], "wrap");
}

TEST(LabStates, WhatIfComparesStatesUnderTheSameChances) {
  StatesVisitor visitor;
  visitor.paste("Epidemic:T9,9", "3A$3A$3A");
  visitor.play("key j\nclick state.3");
  visitor.point("click", life::Cell{1, 1});
  EXPECT_EQ(visitor["difference"], 1);
  EXPECT_EQ(visitor.board().state_at({1, 1}), 3);
}

TEST(LabStates, WhyAndTheCardsSpeakInTheRulesOwnTerms) {
  for (const auto& [rule, cells, first, second, card] : std::vector<std::array<std::string, 5>>{
           {"WireWorld", "CA$.A", "2 head neighbors", "Next: head.", "With 1 or 2 head neighbors"},
           {"/2/6", "C", "Fading", "It is empty in 3 generations.", "fades, in 4 steps"},
           {"LifeHistory", "AF$2A", "2 neighbors", "A boundary cell", "It leaves a mark."},
           {"R2,C0,M1,S4..9,B3..4,NM", "o.o$$3o", "4 neighbors", "It survives.", "With 3 to 8 live neighbors"},
           {"R2,C3,M0,S25..25,B3..24,NM", "A", "0 neighbors", "Live → fading", "Always"},
           {"Langtons-Ant", "B", "transition 10 fits", "Next: filled.", "A table says"},
           {"Epidemic:T9,9", "AB", "1 sick neighbor", "25% chance", "Sick → immune"}}) {
    StatesVisitor visitor;
    visitor.paste(rule, cells);
    visitor.play("key h\nwait 1");
    visitor.point("move", life::Cell{0, 0});
    for (const std::string& words : {first, second, card}) EXPECT_TRUE(visitor.reads(words)) << rule << ": " << words;
  }
}

TEST(LabStates, APastedRuleFileIsUsedAndCanThenBeNamed) {
  StatesVisitor visitor;
  const Json population = visitor["population"];
  visitor.play(R"(paste @RULE Ripen\n@SENTENCES\nstates: empty, green, red\ngreen becomes red)");
  EXPECT_EQ(visitor["rule"], "Ripen");
  EXPECT_EQ(visitor["population"], population);
  visitor.play("click preset.glider");
  visitor.paste("Ripen", "AB");
  visitor.key("right");
  EXPECT_EQ(visitor.rle(), "2B");
  visitor.play("paste @RULE Bad\\n@SENTENCES\\ngreen gets red");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("line 3"));
  EXPECT_EQ(visitor.rle(), "2B");
  visitor.play(R"(paste @RULE Life\n@SENTENCES\nstates: empty, green, red\ngreen becomes red)");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("already means another rule"));
  visitor.play("paste states: empty, seed, green, red\\ngreen becomes red");
  EXPECT_EQ(visitor.rle(), "2C") << "red stays red";
}

TEST(LabStates, AnEmptyBoardCanBringItsRule) {
  StatesVisitor visitor;
  visitor.paste("ForestFire:T20,20", "");
  EXPECT_EQ(visitor["rule"], "ForestFire");
  EXPECT_EQ(visitor["population"], 0);
}

TEST(LabStates, HexagonsTurnAndFlipIntoPatternsThatLiveAlike) {
  const auto populations_after = [](const std::string& keys) {
    StatesVisitor visitor;
    visitor.play("key u");
    visitor.paste("B2/S34H", "2o$b3o$o2bo$2b2o");
    visitor.play("key ctrl+a\n" + keys + "key escape");
    std::vector<Json> all{visitor.rle()};
    for (int step = 0; step < 5; ++step) {
      visitor.key("right");
      all.push_back(visitor["population"]);
    }
    return all;
  };
  const auto plain = populations_after("");
  for (const std::string keys : {"key z\n", "key z\nkey z\n", "key x\n", "key shift+x\n"}) {
    const auto turned = populations_after(keys);
    EXPECT_NE(turned.front(), plain.front()) << keys;
    EXPECT_TRUE(std::equal(plain.begin() + 1, plain.end(), turned.begin() + 1)) << keys;
  }
}

TEST(LabStates, ADrawingUnderARuleOfOnesOwnIsKept) {
  const Folder folder;
  folder.write("first",
               "key enter\nwait 1\npaste x = 2, y = 1, rule = Ripen\\nAB!\\n@RULE Ripen\\n@SENTENCES\\nstates: empty, "
               "green, red\\ngreen becomes "
               "red\nwait 2\n");
  folder.write("second", "click drawings\nwait 1\nclick drawing.1\nwait 1\nstate\n");
  ASSERT_EQ(command({"replay", folder.path("first"), "--state", folder.path("state")}).status, 0);
  const Json state = command({"replay", folder.path("second"), "--state", folder.path("state")}).json();
  EXPECT_EQ(state["rule"], "Ripen");
  EXPECT_EQ(state["population"], 2);
}

TEST(LabStates, HexagonsAreDrawnWhereTheyAreClicked) {
  StatesVisitor visitor;
  visitor.paste("B2/S34H", "o");
  const double pitch = visitor["cell_size"];
  for (int way = 0; way < 6; ++way) {
    const double angle = way * std::numbers::pi / 3;
    visitor.point("click", visitor.pixel_of({0, 0}) + base::Point{static_cast<float>(pitch * std::cos(angle)),
                                                                  static_cast<float>(pitch * std::sin(angle))});
  }
  EXPECT_EQ(visitor.rle(), "2o$3o$b2o") << "the six that touch it are its neighbors";
}

TEST(LabStates, ATubeRunsAndCanBeWalledIn) {
  StatesVisitor visitor;
  visitor.paste("B3/S23:T0,8", "bo$2bo$3o");
  visitor.play("key g\ntext 320\nkey enter");
  EXPECT_EQ(visitor.board().bounds(), (life::Box{80, 0, 3, 3}));
  visitor.play("key w\nwait 1");
  EXPECT_EQ(visitor["edges"], "walls");
  EXPECT_EQ(visitor["population"], 5);
}

}  // namespace
}  // namespace vivarium::tests
