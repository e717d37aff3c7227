// Your drawings, and what comes back after a restart.
#include <fmt/format.h>

#include "support/keeping.h"

namespace vivarium::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string so_many_times(std::string_view lines, int count) {
  std::string all;
  for (; count > 0; --count) all.append(lines).append("\n");
  return all;
}

class YourDrawings : public testing::Test {
 protected:
  std::ptrdiff_t files() const {
    return std::ranges::count_if(storage.list(), [](const auto& item) { return item.name.starts_with("drawings/"); });
  }

  exhibit::Storage storage = page_storage();
};

TEST_F(YourDrawings, HeldKeysSoupsAndTripsToTheLabAddNoCardsAndPushNoneOut) {
  KeptVisitor(storage).play("paste 10o!");
  KeptVisitor visitor(storage);
  visitor.play("paste xq4_153\nkey ctrl+a\nkey shift+n\n" + so_many_times("repeat shift+n", 120));
  EXPECT_THAT(visitor.cards(), ElementsAre(5, 10));
  visitor.play("key escape\nkey shift+p\nclick 900 400\n" + so_many_times("wait 0.2\nkey l\nkey n\nkey shift+p", 10));
  visitor.play("key l\n" + so_many_times("key r", 10));
  EXPECT_EQ(visitor.cards().size(), 4U);
  EXPECT_LE(files(), 6);
}

TEST_F(YourDrawings, NoneIsPrunedByCount) {
  KeptVisitor first(storage);
  for (int length = 1; length <= 250; ++length) first.play(fmt::format("paste {}o!", length));
  KeptVisitor visitor(storage);
  visitor.play("click drawings\nclick drawings.more\nclick drawing.250");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor["population"] == 1 && visitor["sheet"] == nullptr);
}

TEST_F(YourDrawings, WhatAnEditAfterARunOrAnEraserWouldLoseStaysAsAnEarlierVersion) {
  KeptVisitor visitor(storage);
  visitor.play("paste 12o!\nwait 1\nkey e");
  const life::Box row = visitor.cells().bounds();
  visitor.drag({row.corner(), {row.right() - 3, row.y}});
  EXPECT_THAT(visitor.cards(), ElementsAre(2));
  visitor.play("click older.1\nclick drawing.1\nwait 1\nkey d\nkey n");
  ASSERT_EQ(visitor["population"], 30);
  visitor.drag({{0, 4}});

  KeptVisitor later(storage);
  EXPECT_THAT(later.cards(), ElementsAre(31));
  later.play("click older.1\nclick older.1");
  EXPECT_THAT(later.cards(), ElementsAre(12));
  EXPECT_FALSE(later.can("older.1"));
}

TEST_F(YourDrawings, HoldingUndoLeavesEachAsItWasFinished) {
  KeptVisitor visitor(storage);
  visitor.play("key enter\nkey c\nclick 300 300\nclick 400 300\nclick 500 300\nkey c\nclick 300 400\nclick 400 400");
  visitor.play("key ctrl+z\n" + so_many_times("repeat ctrl+z", 20));
  EXPECT_THAT(KeptVisitor(storage).cards(), ElementsAre(2, 3));
  EXPECT_EQ(files(), 2);
}

TEST_F(YourDrawings, TheLastPatternIsTheOneThatWasLastLeft) {
  KeptVisitor(storage).play("paste 7o!");
  KeptVisitor visitor(storage);
  visitor.play("key enter\nkey c\nclick 300 300\nclick 400 300\nkey 2\nclick preset.recovered");
  EXPECT_EQ(visitor["population"], 2);
}

TEST_F(YourDrawings, OneIsSavedWithoutBeingOpenedAndDeletedOnlyAfterAQuestion) {
  const Folder folder;
  KeptVisitor visitor(storage);
  visitor.play("paste x = 7, y = 1, rule = B36/S23\\n7o!\npaste 9o!\nclick drawings\nclick save.2");
  visitor.play(fmt::format("text {}\nkey enter", folder.path("seven")));
  EXPECT_THAT(folder.read("seven.rle"), HasSubstr("rule = B36/S23\n7o!"));
  EXPECT_TRUE(visitor["sheet"] == "drawings" && visitor["population"] == 9);
  visitor.play("click delete.2\nclick cancel");
  EXPECT_THAT(visitor.cards(), ElementsAre(9, 7));
  visitor.play("click delete.2\nclick delete_drawing");
  EXPECT_THAT(visitor.cards(), ElementsAre(9));
  EXPECT_THAT(KeptVisitor(storage).cards(), ElementsAre(9));
}

TEST_F(YourDrawings, WhenTheStorageIsFullTheVisitorIsToldAndChooses) {
  storage = page_storage(2000);
  KeptVisitor visitor(storage);
  visitor.play("paste #C " + std::string(1200, 'a') + "\\n3o!\npaste #C " + std::string(1200, 'b') + "\\n4o!");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("no room"));
  EXPECT_THAT(KeptVisitor(storage).cards(), ElementsAre(3));
  visitor.play("click notice.offer\nwait 0.3");
  EXPECT_TRUE(visitor.reads("Not kept yet"));
  visitor.play("click delete.2\nclick delete_drawing");
  EXPECT_THAT(KeptVisitor(storage).cards(), ElementsAre(4));
}

TEST_F(YourDrawings, TheBudgetIsHeldWithoutDeletingAnything) {
  const Folder folder;
  const std::string padded = so_many_times("#C " + std::string(7000, 'a'), 100);
  folder.write("drawings/1_a.rle", padded + "x = 3, y = 1\n3o!");
  Visitor visitor({1920, 1080}, 1, {.config = folder.write("c.toml", "lab.drawings_mib = 1"), .state = folder.path()});
  visitor.play("drop " + folder.write("large.txt", padded + "x = 4, y = 1\n4o!") + "\nwait 1\nclick 300 300");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("filled their 1 MiB"));
  EXPECT_THAT(KeptVisitor(services::folder_storage(folder.path())).cards(), ElementsAre(3));
}

TEST_F(YourDrawings, ASolvedChallengeThatCannotBeKeptGetsANotice) {
  KeptVisitor visitor(page_storage(0));
  visitor.play("click challenges\nclick challenge.lonely\nwait 1");
  visitor.drag({{1, 1}});
  visitor.play("click try\nwait 5");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("no room"));
}

TEST_F(YourDrawings, PlayComesBackAsItWasLeft) {
  KeptVisitor first(storage);
  first.play(
      "click play\nwait 1\nclick worlds\nclick world.maze\nclick 800 400\nclick 1100 400\nwait 4\nkey space\nkey m");
  const exhibit::Painting left = first.presenter().exhibit().play().painting();
  for (const bool is_reload : {false, true}) {
    KeptVisitor visitor(storage, is_reload);
    if (!is_reload) visitor.click("play");
    for (const char* field : {"screen", "running", "generation", "rule", "grid"})
      EXPECT_EQ(visitor[field], first[field]) << field;
    EXPECT_EQ(visitor["play"]["mirror"], true);
    const exhibit::Painting back = visitor.presenter().exhibit().play().painting();
    EXPECT_EQ(cells_of(back.board.cells()), cells_of(left.board.cells()));
    EXPECT_EQ(cells_of(back.drawn.cells()), cells_of(left.drawn.cells()));
    for (const life::Cell cell : places_of(cells_on(left.board))) ASSERT_EQ(back.hues.at(cell), left.hues.at(cell));
  }
}

TEST_F(YourDrawings, WhatWasClearedInPlayOpensThereAgainAndDeletingItClearsIt) {
  KeptVisitor visitor(storage);
  visitor.play("click play\nwait 1\nkey space\nclick 300 300");
  const life::Pattern cells = visitor.cells();
  visitor.play("key c\nkey space\nkey escape\nclick drawings\nclick drawing.1");
  EXPECT_TRUE(visitor["screen"] == "play" && visitor["running"] == false && visitor.cells() == cells);
  visitor.play("key shift+d\nclick delete.1\nkey y\nkey escape\nkey space\nwait 1");
  EXPECT_THAT(KeptVisitor(storage).cards(), IsEmpty());
}

TEST_F(YourDrawings, AnEarlierVersionFromPlayOutlastsBeingOpenedAndUndone) {
  KeptVisitor visitor(storage);
  visitor.play("click play\nwait 1\nclick worlds\nclick world.maze\nkey space\nclick 900 400");
  const int drawn = visitor["population"];
  visitor.play("key space\nwait 2\nkey space\nkey shift+d\nclick older.1\nclick drawing.1");
  EXPECT_EQ(KeptVisitor(storage, true)["population"], drawn);
  visitor.play("key ctrl+z\nkey shift+d\nclick older.1");
  EXPECT_THAT(visitor.cards(), ElementsAre(drawn));
}

TEST_F(YourDrawings, WhatCameFromPlayOutlastsAnEditAfterARunAndStaysDeleted) {
  KeptVisitor visitor(storage);
  visitor.play("click play\nwait 1\nclick 900 400\nwait 1\nkey l\nwait 1");
  const int carried = visitor["population"];
  visitor.play("key n\nclick 200 200\nkey shift+d\nclick older.1");
  EXPECT_THAT(visitor.cards(), ElementsAre(carried));
  EXPECT_TRUE(visitor.can("older.1")) << "Play has its own version too";
  visitor.play("click delete.1\nkey y\nkey escape\nkey shift+p");
  EXPECT_THAT(visitor.cards(), IsEmpty());
}

TEST_F(YourDrawings, ADeskRemembersLanguageAndAccessAndAKioskNothing) {
  const Folder folder;
  const auto visit = [&](const std::string& journal, std::vector<std::string> words = {}) {
    words.insert(words.begin(), {"replay", folder.write("j", journal + "\nstate"), "--state", folder.path("state")});
    return command(words).json();
  };
  const std::string choices = "wait 1\nkey ctrl+l\nclick language.es\nkey shift+a\nclick access.text\nkey escape";
  visit("version 2\nmode kiosk\nclick 900 400\n" + choices);
  EXPECT_FALSE(std::filesystem::exists(folder.path("state")));
  visit("paste 3o!\n" + choices);
  EXPECT_TRUE(visit("")["language"] == "es" && visit("")["access"]["text"] == true);
  EXPECT_EQ(visit("key enter", {"--lang", "ko"})["language"], "ko");
  EXPECT_EQ(visit("")["language"], "es");
  const Json kiosk = visit("mode kiosk\nkey x\nwait 1\nkey shift+d");
  EXPECT_TRUE(kiosk["language"] == "en" && kiosk["sheet"] == nullptr && !kiosk["widgets"].contains("preset.recovered"));
}

TEST_F(YourDrawings, ARecordingHasItsOwnCopyOfThem) {
  const Folder folder;
  const std::string state = folder.path("state");
  command({"replay", folder.write("j", "paste 7o!\npaste 9o!"), "--state", state});
  command({"replay", folder.write("j", "click drawings\nclick drawing.2\nstate"), "--state", state, "--record",
           folder.path("r")});
  std::filesystem::remove_all(state);
  EXPECT_EQ(command({"replay", folder.path("r")}).json()["population"], 7);
}

TEST(MentionedRule, IsAppliedWithOnePress) {
  LabVisitor visitor;
  visitor.play("paste The HighLife replicator:\\n2b3o$bo2bo$o3bo$o2bo$3o!\nkey n\nclick notice.offer");
  EXPECT_TRUE(visitor["rule"] == "B36/S23" && visitor["generation"] == 0 && visitor["notice"] == nullptr);
}

}  // namespace
}  // namespace vivarium::tests
