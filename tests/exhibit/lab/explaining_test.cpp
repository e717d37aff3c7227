// Why?, names, the field guide and the lesson.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using life::Cell;
using testing::ElementsAre;
using testing::IsEmpty;

void tap(Visitor& visitor, std::initializer_list<Cell> cells) {
  for (const Cell cell : cells) {
    visitor.point("touch 1 down", cell);
    visitor.point("touch 1 up", cell);
  }
}

std::vector<base::Mark> marks_of(Visitor& visitor) {
  std::vector<base::Mark> marks;
  for (const base::Layer& layer : visitor.presenter().frame().scene.layers)
    marks.insert(marks.end(), layer.marks.begin(), layer.marks.end());
  return marks;
}

std::vector<std::string> labeled(const Visitor& visitor) {
  std::vector<std::string> codes;
  for (const Json& label : visitor["labels"]) codes.push_back(label["apgcode"]);
  std::ranges::sort(codes);
  return codes;
}

TEST(Why, SaysEachFateInPlainWords) {
  LabVisitor visitor;
  visitor.click("clear");
  tap(visitor, {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {5, 0}});
  visitor.click("tool.why");
  for (const auto& [cell, words] : {std::pair{Cell{0, 0}, "Alive, with 4 neighbors It dies of crowding."},
                                    {{1, 0}, "Alive, with 3 neighbors It survives."},
                                    {{1, 1}, "Empty, with 3 neighbors It will be born."},
                                    {{5, 0}, "Alive, with 0 neighbors It dies of loneliness."},
                                    {{6, 0}, "Empty, with 1 neighbor It stays empty."}}) {
    visitor.point("click", cell);
    EXPECT_TRUE(visitor.reads(words)) << words;
  }
  EXPECT_EQ(visitor["population"], 6);
  visitor.play("move 0 0");
  EXPECT_EQ(visitor["why"], nullptr);
}

TEST(Why, CountsAcrossAWrapButNotThroughAWall) {
  LabVisitor visitor;
  visitor.play("paste x = 16, y = 16, rule = B3/S23:T16,16\\no14bo15$15bo!\nwait 1\nkey h");
  visitor.point("move", Cell{-8, 7});
  EXPECT_EQ(visitor["why"], (Json{{"cell", {-8, 7}}, {"neighbors", 3}, {"fate", "born"}}));
  visitor.play("key w\nwait 1");
  visitor.point("move", Cell{-8, 7});
  EXPECT_EQ(visitor["why"]["neighbors"], 0);
}

TEST(Why, StaysAfterAFingerLiftsAndIsClearOfTheHand) {
  for (const base::Size size : {base::Size{1920, 1080}, {480, 640}}) {
    LabVisitor visitor(size);
    visitor.key("h");
    tap(visitor, {{0, 0}});
    visitor.wait(2);
    const std::vector<base::Mark> marks = marks_of(visitor);
    const auto fate = std::ranges::find(marks, "It stays empty.", &base::Mark::text);
    ASSERT_NE(fate, marks.end());
    EXPECT_LT(fate->rect.bottom(), visitor.pixel_of({0, -2}).y);
  }
}

TEST(Why, MarksWhatIsAboutToChangeOnlyWhilePaused) {
  LabVisitor visitor;
  const auto count = [&](base::Sign sign) {
    return std::ranges::count(visitor.presenter().frame().scene.field.signs, sign);
  };
  EXPECT_EQ(count(base::Sign::ring), 0);
  visitor.key("h");
  EXPECT_EQ(count(base::Sign::ring) - count(base::Sign::cross), 56 - 48) << "the pulsar's next phase";
  EXPECT_GT(count(base::Sign::cross), 0);
  visitor.key("space");
  EXPECT_EQ(count(base::Sign::ring) + count(base::Sign::cross), 0);
}

TEST(Names, AreGivenLiveAndCanBeSwitchedOff) {
  LabVisitor visitor;
  EXPECT_TRUE(visitor.reads("Pulsar period 3"));
  visitor.click("clear");
  tap(visitor, {{-8, 0}, {-7, -1}, {-6, -1}, {-5, 0}, {-6, 1}, {-7, 1}, {6, 0}, {7, 0}, {6, 1}});
  visitor.wait(1);
  EXPECT_THAT(labeled(visitor), ElementsAre("xs6_696"));
  EXPECT_TRUE(visitor.reads("Beehive still life"));
  visitor.play("key n\nwait 1");
  EXPECT_THAT(labeled(visitor), ElementsAre("xs4_33", "xs6_696"));
  visitor.play("key v\nwait 0.5");
  EXPECT_FALSE(visitor.reads("Beehive still life"));
}

TEST(Names, FollowAGliderAndGiveTheUnknownTheirKind) {
  LabVisitor visitor;
  visitor.play("click preset.glider\nkey space\nwait 1");
  for (int look = 0; look < 30; ++look) {
    ASSERT_TRUE(visitor.reads("Glider c/4 diagonal")) << look;
    visitor.wait(0.1);
  }
  visitor.play("paste b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!\nwait 2");
  EXPECT_TRUE(visitor.reads("Unix period 6"));
  visitor.play("paste 2o$obo2$2bobo2$4bobo2$6bobo2$8bobo$9b2o!\nwait 2");
  EXPECT_TRUE(visitor.reads("Oscillator period 2"));
}

TEST(Names, NeitherFlickerNorOverlapNorCrowdInASoup) {
  LabVisitor visitor({1920, 1080}, 3);
  visitor.play("key t\nkey r\nkey g\ntext 250\nkey enter\nwait 1\nkey +\nkey space");
  std::map<std::string, std::pair<int, int>> showings;  // the first and the last look
  std::size_t most = 0;
  int ended = 0;
  int brief = 0;
  for (int look = 0; look < 200; ++look) {
    visitor.wait(0.1);
    const Json labels = visitor["labels"];
    most = std::max(most, labels.size());
    for (const Json& label : labels) {
      if (label["apgcode"] != "xq4_153") showings.try_emplace(label.dump(), look, look).first->second.second = look;
    }
    std::erase_if(showings, [&](const auto& showing) {
      const auto [first, last] = showing.second;
      if (last < look && first > 0) brief += last - first < 8 ? 1 : 0;
      ended += last < look ? 1 : 0;
      return last < look;
    });
    std::vector<base::Mark> marks = marks_of(visitor);
    std::erase_if(marks, [](const base::Mark& mark) { return intersection(mark.rect, mark.clip).empty(); });
    for (const base::Mark& mark : marks) {
      const auto meets = [&](const base::Mark& other) { return !intersection(mark.rect, other.rect).empty(); };
      ASSERT_EQ(std::ranges::count_if(marks, meets), 1) << mark.text;
    }
  }
  EXPECT_GT(ended, 10);
  EXPECT_EQ(brief, 0) << "of " << ended;
  EXPECT_THAT(most, testing::AllOf(testing::Ge(3U), testing::Le(9U)));
}

TEST(Names, ARunSaysThatItHasSettledAtTheVeryGeneration) {
  LabVisitor visitor;
  visitor.play("click preset.r-pentomino\nkey g\ntext 1102\nkey enter\nwait 1");
  EXPECT_EQ(visitor["settled_at"], nullptr);
  visitor.play("key n\nwait 0.5");
  EXPECT_EQ(visitor["settled_at"], 1103);
  EXPECT_TRUE(visitor.reads("Settled at generation 1,103: 8 blocks, 6 gliders, 4 blinkers, 4 beehives, a boat"));
  EXPECT_THAT(visitor["found"], testing::IsSupersetOf({"Block", "Glider", "Loaf", "Ship"}));
  visitor.wait(1);
  EXPECT_THAT(labeled(visitor), testing::Contains("xq4_153"));
}

TEST(Names, AGunThatFiresIntoAWallHasNotSettledAndOnlyItAndItsGlidersAreLabeled) {
  LabVisitor visitor;
  visitor.play("click preset.gosper-glider-gun\nkey g\ntext 165\nkey enter\nwait 12");
  EXPECT_EQ(visitor["settled_at"], nullptr);
  std::map<std::string, int> counts;
  for (const Json& label : visitor["labels"])
    ++counts[label[label["growth"].is_null() ? "apgcode" : "growth"].get<std::string>()];
  EXPECT_THAT(counts, ElementsAre(testing::Pair("gun", 1), testing::Key("xq4_153")));
}

TEST(FieldGuide, ShowsWhatWasFoundAndAKioskForgetsIt) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {idle_seconds = 5, prompt_seconds = 2}");
  visitor.play("wait 1\nkey c\nwait 1\nkey l\nclick preset.glider\nwait 1\nclick guide\nwait 0.5");
  const Json found = visitor["found"];
  EXPECT_THAT(found, testing::Contains("Glider"));
  EXPECT_TRUE(visitor.reads(fmt::format("You have found {} of", found.size())));
  EXPECT_TRUE(visitor.reads("STILL TO FIND"));
  visitor.play("wait 9\nkey c\nkey l");
  EXPECT_EQ(visitor["screen"], "lab");
  EXPECT_THAT(visitor["found"], IsEmpty());
}

TEST(Lesson, ChecksWhatWasDrawnAtEachStep) {
  LabVisitor visitor;
  const auto stands = [&](int step, const char* standing) {
    visitor.wait(0.1);
    EXPECT_EQ(visitor["lesson"], (Json{{"step", step}, {"standing", standing}}));
  };
  const auto finish = [&](int step) {
    stands(step, "run");
    EXPECT_FALSE(visitor.can("lesson.next"));
    visitor.play("click start\nwait 5");
    stands(step, "done");
    visitor.click("reset");
    stands(step, "done");
    EXPECT_EQ(visitor["generation"], 0);
    visitor.play("click lesson.next\nwait 1");
  };
  visitor.play("click lesson\nwait 1");
  stands(1, "draw");
  tap(visitor, {{2, 1}});
  finish(1);
  tap(visitor, {{0, 0}, {1, 1}, {2, 2}});
  stands(2, "wrong");
  visitor.play("click lesson.next\nwait 1");
  stands(2, "draw");
  tap(visitor, {{3, 0}, {3, 1}, {3, 2}});
  finish(2);
  tap(visitor, {{0, 0}, {1, 0}, {0, 1}, {1, 1}});
  finish(3);
  tap(visitor, {{0, -1}, {1, 0}, {-1, 1}, {0, 1}});
  stands(4, "draw");
  tap(visitor, {{1, 1}});
  finish(5);
  EXPECT_EQ((Json{visitor["lesson"], visitor["population"], visitor["rate"]}), (Json{nullptr, 5, 9}));
}

TEST(Lesson, CanBeSkippedAndCostsNoDrawing) {
  LabVisitor visitor;
  visitor.play("key shift+l\nclick rule.seeds\nkey escape\nkey r\nkey n");
  const life::Pattern before = visitor.cells();
  visitor.play("key k\nwait 0.5\nclick lesson.skip");
  EXPECT_EQ(visitor["lesson"], nullptr);
  visitor.click("undo");
  EXPECT_EQ(visitor.cells(), before);
  EXPECT_EQ(visitor["rule"], "B2/S");
}

TEST(Hints, SayWhyADrawingDiedAndWhatToTry) {
  LabVisitor visitor;
  visitor.click("clear");
  tap(visitor, {{0, 0}, {3, 0}});
  visitor.play("key space\nwait 1");
  EXPECT_TRUE(visitor.reads("died of loneliness") && visitor.reads("Try three in a row"));
  for (life::Coord y = 0; y < 2; ++y) visitor.drag({{0, y}, {4, y}});
  visitor.play("key space\nwait 3");
  EXPECT_EQ(visitor["population"], 0);
  EXPECT_TRUE(visitor.reads("died of crowding"));
}

}  // namespace
}  // namespace vivarium::tests
