// The challenges, played through their screens.
#include <gmock/gmock.h>

#include "exhibit/challenges/odds.h"
#include "support/optimized/reference.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using life::Cell;

class Chapter : public testing::TestWithParam<std::string> {};

void enter_solution(Visitor& visitor, const Json& listed) {
  Solver solver(visitor);
  for (const Json& cell : listed.value("solution", Json::array())) solver.tap({{cell[0], cell[1]}});
  const std::string switches = listed.value("switches", "");
  for (std::size_t index = 0; index < switches.size(); ++index) {
    if (switches[index] == '1') visitor.click(fmt::format("switch.{}", index + 1));
  }
  if (!listed.contains("piece")) return;
  const auto corner = [](const Json& place) { return Cell{place[0], place[1]}; };
  visitor.drag({corner(solver["piece"]), corner(listed["piece"])});
}

TEST_P(Chapter, DoingNothingFailsAndEachSolutionSolvesWithinTenSeconds) {
  Visitor visitor({960, 640});
  Solver solver(visitor);
  std::size_t count = 0;
  for (const Json& listed : command({"challenges", "--json"}).json()) {
    if (listed["chapter"] != GetParam()) continue;
    SCOPED_TRACE(listed["id"]);
    solver.open(listed["id"].get<std::string>());
    EXPECT_TRUE(visitor.reads(listed["title"].get<std::string>()));
    EXPECT_EQ(solver.verdict_of(), "failed");
    visitor.click("again");
    enter_solution(visitor, listed);
    EXPECT_EQ(solver["cells_left"], 0);
    EXPECT_EQ(solver.verdict_of(), "solved");
    EXPECT_EQ(visitor["solved"].size(), ++count);
  }
  EXPECT_GE(count, GetParam() == "worlds" ? 3 : 4);
}

// What luck will not find must follow from the rules, from a symmetry, or from what the board shows meanwhile.
TEST_P(Chapter, LuckSolvesNoneOfThemOftenAndNoneNeedsIt) {
  for (const auto& challenge : exhibit::built_in_challenges()) {
    if (exhibit::chapter_names.at(challenge->chapter) != GetParam()) continue;
    SCOPED_TRACE(challenge->id);
    const double odds = odds_of(*challenge, 100);
    const bool can_be_reasoned = challenge->move == exhibit::Challenge::Move::guess || challenge->previews ||
                                 challenge->shows_fates || challenge->id == "mend-the-pulsar" ||
                                 challenge->id == "firebreak" || challenge->id == "spiral";
    EXPECT_LT(odds, 0.5);
    EXPECT_TRUE(odds > 0 || can_be_reasoned);
    EXPECT_FALSE(challenge->hints.empty());
  }
}

INSTANTIATE_TEST_SUITE_P(Challenges, Chapter, testing::Values("predict", "make", "break", "aim", "compute", "worlds"),
                         [](const auto& chapter) { return chapter.param; });

TEST(Challenges, AreReachedFromEachScreenAndLeadBackToIt) {
  for (const auto& [way, screen] : {std::pair{"", "hero"}, {"click play", "play"}, {"click enter", "lab"}}) {
    Visitor visitor;
    visitor.play(fmt::format("{}\nclick challenges\nclick challenge.adder", way));
    EXPECT_EQ(visitor["screen"], "challenge");
    visitor.click("leave");
    EXPECT_EQ((Json{visitor["screen"], visitor["challenge"]}), (Json{"challenges", nullptr}));
    visitor.click("leave");
    EXPECT_EQ(visitor["screen"], screen);
  }
}

TEST(Challenges, AnyRightAnswerCountsAndAWrongOneIsToldWhy) {
  struct Case {
    std::string_view id;
    std::vector<Cell> taps;
    Json flaw;
  };
  Visitor visitor({960, 640});
  Solver solver(visitor);
  for (const auto& [id, taps, flaw] :
       std::vector<Case>{{"stay", {{1, 0}, {0, 1}, {2, 1}, {1, 2}}, nullptr},
                         {"stay", {{0, 0}, {1, 0}, {0, 1}}, "changed"},
                         {"stay", {}, "untouched"},
                         {"blink", {{2, 0}, {2, 1}, {2, 2}}, nullptr},
                         {"blink", {{0, 0}, {1, 0}, {0, 1}}, "stood_still"},
                         {"blink", {{0, 0}, {1, 1}, {2, 2}}, "died"},
                         {"walk", {{6, 0}, {7, 0}, {6, 1}, {7, 1}}, "missed_target"},
                         {"vanish", {{1, 0}, {2, 2}}, "left_over"},
                         {"sink-the-ship", {{1, 0}}, "left_over"},
                         {"firebreak", {{3, -5}}, "got_there"},
                         {"diode", {{0, -5}, {0, -4}}, nullptr},
                         {"diode", {{0, -5}}, "faded"},
                         {"spiral", {{-1, 0}, {0, 0}}, "still_there"},
                         {"stop-the-gun", {{5, -2}}, "no_effect"},
                         {"big-family", {{0, 0}, {1, 0}, {2, 0}}, "too_few"},
                         {"five-cells", {{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}, "travels"},
                         {"bullseye", {}, "never_met"}}) {
    SCOPED_TRACE(fmt::format("{} {}", id, flaw.dump()));
    EXPECT_EQ(solver.attempt(id, taps), flaw.is_null() ? "solved" : "failed");
    EXPECT_EQ(solver["flaw"], flaw);
  }
}

TEST(Challenges, AFlickeringLampIsNoAnswer) {
  const exhibit::Challenge& gate = *with_id(exhibit::built_in_challenges(), "not-gate");
  EXPECT_EQ(judge(gate, {{}, gate.solution.piece + Cell{5, 0}}).flaw, exhibit::Flaw::flickers);
}

TEST(Challenges, ADoubleTapNeitherFailsTheNextNorGivesTheAnswerAway) {
  Visitor visitor({960, 640});
  Solver solver(visitor);
  ASSERT_EQ(solver.attempt("lonely", {{1, 1}}), "solved");
  visitor.play("click next\nwait 0.15\nclick try\nwait 1");
  EXPECT_EQ((Json{solver["id"], solver["standing"]}), (Json{"survivors", "edit"}));
  solver.open("birth");
  visitor.play("click hint\nwait 0.15\nclick hint");
  EXPECT_EQ(solver["hints"], 1) << "even with nothing to lose";
  solver.open("survivors");
  solver.tap({{0, 0}});
  visitor.play("click hint\nwait 0.15\nclick hint");
  EXPECT_EQ((Json{solver["hints"], solver["cells_left"]}), (Json{1, 3}));
  EXPECT_TRUE(visitor.reads("Tap the four") && visitor.reads("Count the live")) << "a hint leaves the task there";
  visitor.play("wait 0.6\nclick hint");
  EXPECT_EQ(solver["cells_left"], 0);
}

TEST(Challenges, ABestPatternIsHeldStillAndCanBeShared) {
  Visitor visitor({1280, 720});
  Solver solver(visitor);
  ASSERT_EQ(solver.attempt("five-cells", r_pentomino_taps), "solved");
  solver.attempt("five-cells", {});
  visitor.play("click again\nwait 0.6\nclick again");
  solver.tap({{0, 0}});
  visitor.play("click record.ever\nwait 2");
  EXPECT_EQ(visitor.cells(), pattern_of(r_pentomino_taps));
  solver.verdict_of();
  visitor.play("click again\nclick share\nwait 0.2");
  EXPECT_EQ(visitor.cells(), pattern_of(r_pentomino_taps));
  const Folder folder;
  const std::string link = folder.write("link.txt", visitor["share"]["link"].get<std::string>());
  EXPECT_EQ(command({"identify", link, "--json"}).json()["settles_at"], 1103);
  visitor.play("key escape\nwait 0.6\nclick again");
  EXPECT_EQ(visitor.cells(), pattern_of({{0, 0}}));
}

TEST(Challenges, OnePressStartsAfreshForTheNextClassAndCanBeTakenBack) {
  const Folder folder;
  const auto arrive = [&] {
    return std::make_unique<Visitor>(base::Size{1280, 720}, 1, services::ExhibitOptions{.state = folder.path("state")});
  };
  const auto solved_after = [&](std::string_view journal) {
    const auto visitor = arrive();
    visitor->play(journal);
    visitor->presenter().finish();
    return (*arrive())["solved"];
  };
  EXPECT_EQ(solved_after("key shift+c\nkey enter\nkey h\nkey h\nkey space\nwait 3"), Json({"lonely"}));
  EXPECT_EQ(solved_after("key shift+c\nclick new_class\nwait 1\nclick notice.offer"), Json({"lonely"}));
  EXPECT_EQ(solved_after("key shift+c\nclick new_class"), Json::array());
}

TEST(Challenges, ATapOnTinyCellsLooksCloser) {
  Visitor visitor({390, 664});
  Solver solver(visitor);
  solver.open("stop-the-gun");
  const double tiny = visitor["cell_size"];
  solver.tap({{3, 4}});
  visitor.wait(0.1);
  EXPECT_GE(visitor["cell_size"], 24);
  solver.tap({{2, 4}});
  visitor.click("try");
  EXPECT_EQ(visitor["cell_size"], tiny);
  visitor.wait(10);
  EXPECT_EQ(solver["standing"], "solved");
}

TEST(Challenges, TheKeyboardStartsOnTheSuggestedOne) {
  Visitor visitor({960, 640});
  Solver solver(visitor);
  ASSERT_EQ(solver.attempt("lonely", {{1, 1}}), "solved");
  visitor.play("click leave\nwait 0.4\nkey enter");
  EXPECT_EQ(solver["id"], "survivors");
}

TEST(Challenges, FiveCellsAreScoredByWhenTheySettle) {
  Visitor visitor({960, 640});
  Solver solver(visitor);
  EXPECT_EQ(solver.attempt("five-cells", {{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}}), "failed");
  EXPECT_EQ(solver["score"], 6);
  EXPECT_TRUE(visitor.reads("settled at generation 6"));
  EXPECT_EQ(solver.attempt("five-cells", r_pentomino_taps), "solved");
  EXPECT_EQ((Json{solver["score"], visitor["population"], visitor["edges"]}), (Json{1103, 116, "open"}));
}

TEST(Challenges, AWrongGuessIsExplainedByTheLens) {
  Visitor visitor;
  Solver solver(visitor);
  EXPECT_EQ(solver.attempt("crowded", {{0, 0}, {1, 1}}), "failed");
  EXPECT_EQ(visitor["why"], (Json{{"cell", {1, 1}}, {"neighbors", 8}, {"fate", "crowded"}}));
  EXPECT_TRUE(visitor.reads("dies of crowding"));
  solver.tap({{2, 2}});
  EXPECT_EQ(visitor["why"]["fate"], "survives");
  visitor.click("again");
  EXPECT_EQ((Json{solver["standing"], solver["cells_left"], visitor["why"]}), (Json{"edit", 2, nullptr}));
}

TEST(Challenges, OnlyWhatIsAllowedCanBeChangedAndAgainGivesItBack) {
  Visitor visitor;
  Solver solver(visitor);
  solver.open("blink");
  solver.tap({{3, 0}});
  EXPECT_TRUE(visitor.reads("inside the dashed frame"));
  visitor.drag({{0, 0}, {2, 2}});
  solver.tap({{1, 0}});
  EXPECT_TRUE(visitor.reads("none left"));
  const life::Pattern drawn = pattern_of({{0, 0}, {1, 1}, {2, 2}});
  EXPECT_EQ(visitor.cells(), drawn);
  EXPECT_EQ(solver.verdict_of(), "failed");
  visitor.play("click again\nclick again");
  EXPECT_EQ(visitor.cells(), drawn) << "a double tap must not cost the attempt";
  solver.tap({{1, 1}});
  EXPECT_EQ(solver["cells_left"], 1);
  visitor.play("wait 1\nclick again");
  EXPECT_EQ(solver["cells_left"], 3);

  solver.open("stop-the-gun");
  const int given = visitor["population"];
  solver.tap({{0, 4}, {-1, -1}, {4, 4}});
  EXPECT_EQ(visitor["population"], given + 1);
  EXPECT_THAT(each_cell(visitor.cells()), testing::Contains(Cell{4, 4}));

  solver.open("firebreak");
  solver.tap({{-2, -7}, {-5, -1}});
  EXPECT_EQ(solver["cells_left"], 3);
}

TEST(Challenges, APieceIsPreviewedWhileItIsCarriedAndStaysInItsArea) {
  Visitor visitor;
  Solver solver(visitor);
  const auto previewed = [&] {
    visitor.wait(0.6);
    const base::CellField field = visitor.presenter().frame().scene.field;
    return std::ranges::count_if(field.cells, [](base::CellLook look) { return look.trail == 255; });
  };
  solver.open("bullseye");
  visitor.point("touch 1 down", Cell{1, 1});
  EXPECT_EQ(previewed(), 9) << "the glider and the block";
  visitor.point("touch 1 move", Cell{10, 9});
  EXPECT_EQ(previewed(), 0);
  EXPECT_EQ(solver["piece"], Json({9, 0}));
  visitor.point("touch 1 up", Cell{10, 9});
  visitor.click("nudge.left");
  EXPECT_EQ(solver["piece"], Json({8, 0}));
  solver.tap({{23, 1}});
  EXPECT_EQ(solver["piece"], Json({19, 0}));
}

TEST(Challenges, HintsComeInStepsAndTheLastShowsASolutionThatSetsNoRecord) {
  Visitor visitor({1280, 720});
  Solver solver(visitor);
  solver.open("five-cells");
  visitor.click("hint");
  EXPECT_TRUE(visitor.reads("lopsided"));
  visitor.click("hint");
  EXPECT_TRUE(visitor.reads("Show me") && !visitor.reads("lopsided"));
  EXPECT_EQ(visitor["population"], 0);
  visitor.click("hint");
  EXPECT_EQ(solver.verdict_of(), "solved");
  EXPECT_EQ(solver["best_ever"], nullptr);
}

TEST(Challenges, WorkByKeyboardAloneAndOfferTheNext) {
  Visitor visitor;
  Solver solver(visitor);
  visitor.play("key shift+c\nkey right\nkey enter\nkey up\nkey enter\nkey space\nwait 3");
  EXPECT_EQ((Json{solver["id"], solver["standing"]}), (Json{"lonely", "solved"}));
  EXPECT_TRUE(visitor.reads("dies of loneliness"));
  visitor.key("enter");
  EXPECT_EQ((Json{solver["id"], solver["standing"]}), (Json{"survivors", "edit"}));
  solver.open("adder");
  visitor.play("key 1\nkey 2\nkey space\nwait 8");
  EXPECT_EQ(solver["standing"], "solved");
}

TEST(Challenges, TheLessonEndsByLeadingToThem) {
  LabVisitor visitor;
  visitor.play("key k\nwait 1");
  for (const std::size_t step : {0U, 1U, 2U, 3U}) {
    if (step > 0) visitor.play("click lesson.next\nwait 1");
    Solver(visitor).tap(exhibit::lesson_steps().at(step)->solution.cells);
    visitor.play("wait 0.1\nclick start\nwait 5");
  }
  visitor.click("lesson.challenges");
  EXPECT_EQ((Json{visitor["screen"], visitor["lesson"]}), (Json{"challenges", nullptr}));
}

}  // namespace
}  // namespace vivarium::tests
