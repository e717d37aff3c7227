// What the screen says is so.
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;

TEST(Truth, TheToursAdderShowsNoSumUntilItHasSettledAndThenHoldsIt) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder, "tour.scene = [{machine = 'adder', seconds = 13}]");
  int tenths_of_two = 0;
  visitor.wait(0.6);
  for (int tenth = 0; tenth < 120; ++tenth, visitor.wait(0.1)) {
    tenths_of_two += visitor.reads("A 1 B 1 Carry 1 Sum 0") ? 1 : 0;
    ASSERT_TRUE(visitor.reads("Carry ? Sum ?") || visitor.reads("A 1 B 1 Carry 1 Sum 0") ||
                visitor.reads("A 1 B 0 Carry 0 Sum 1"))
        << tenth;
  }
  EXPECT_GE(tenths_of_two, 30);
}

TEST(Truth, TheTimelineClaimsNoPeakForWhatWasSkipped) {
  LabVisitor visitor;
  visitor.play("click preset.acorn\nkey n\nkey n");
  EXPECT_TRUE(visitor.reads("at most 10 alive"));
  visitor.play("key g\ntext 6000\nkey enter");
  EXPECT_FALSE(visitor.reads("at most"));
}

TEST(Truth, MissedCellsAreCounted) {
  Visitor visitor;
  Solver solver(visitor);
  const exhibit::Challenge& birth = *with_id(exhibit::built_in_challenges(), "birth");
  EXPECT_EQ(solver.attempt("birth", {birth.solution.cells.front()}), "failed");
  EXPECT_TRUE(visitor.reads("You missed 3"));
}

TEST(Truth, SpeedsAndRefusalsReadRight) {
  LabVisitor visitor;
  for (int press = 0; press < 40 && visitor["rate"] < 2000; ++press) visitor.key("+");
  EXPECT_TRUE(visitor.reads("2,000 per second"));
  visitor.play("paste https://example.org/#cells=1.eNpTdo4I8nFVCMgvttU11NE15KpQsF\nkey ctrl+a");
  EXPECT_TRUE(visitor.reads("Could not open that. P"));
  visitor.presenter().request(exhibit::command::tell(exhibit::notice::not_opened, {"no_storage"}));
  EXPECT_TRUE(visitor.reads("Could not open that. The browser"));
}

TEST(Truth, StateHasANoticeThatGivesNoCause) {
  LabVisitor visitor;
  visitor.play("paste x = 12, y = 1, rule = B3/S23:P20,8\\n12o!\nkey ctrl+a\nkey z");
  EXPECT_THAT(visitor["notice"].get<std::string>(), testing::HasSubstr("cut off"));
}

TEST(Truth, AScreenshotFromMoreShowsTheBoardAndNotTheMenu) {
  std::string words;
  Visitor visitor({1920, 1080}, 1, {}, [&](exhibit::Options& options) {
    options.host.files.photograph = [&](const base::Frame& frame) {
      for (const base::Layer& layer : frame.scene.layers) {
        for (const base::Mark& mark : layer.marks) words += mark.text + ' ';
      }
      return [](const std::filesystem::path& /*path*/) {};
    };
  });
  visitor.play("key enter\nwait 1\nclick more\nwait 1\nclick screenshot");
  EXPECT_THAT(words, testing::AllOf(testing::HasSubstr("Pulsar"), testing::Not(testing::HasSubstr("screenshot"))));
}

TEST(Truth, AShownSolutionSetsNoRecordAndTheVisitorsOwnCounts) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, beehive_tour);
  Solver solver(visitor);
  solver.open("five-cells");
  visitor.play("key h\nwait 1\nkey h\nwait 1\nkey h");
  solver.open("stay");
  EXPECT_EQ(solver.attempt("five-cells", r_pentomino_taps), "solved");
  EXPECT_TRUE(solver["best_today"] == nullptr && solver["solvers_today"] == 0);
  visitor.click("again");
  EXPECT_EQ(solver.attempt("five-cells", analysis::moved(r_pentomino_taps, {0, -1})), "solved");
  EXPECT_TRUE(solver["best_today"] == 1103 && solver["solvers_today"] == 1);
  visitor.play("clock 12:30 thu\nwait 0.1");
  EXPECT_TRUE(solver["best_today"] == nullptr && solver["best_ever"] == 1103);
}

TEST(Truth, CheckConfigJudgesEachGoalAsItIsDescribed) {
  const Folder folder;
  for (const auto& [lines, fault] :
       {std::pair{"add = 5\ngoal = 'leaves'\nshape = 'bo$2bo$3o!'\nsolution = [[1,0],[2,1],[0,2],[1,2],[2,2]]", ""},
        {"board = '2o$o!'\nadd = 1\ngoal = 'shape'\nsolution = [[1,1]]", ""},
        {"board = '2o$2o!'\nadd = 1\ngoal = 'stops'\nsolution = [[2,0]]", "nothing to stop"},
        {"area = [0,0,8,6]\nadd = 10\ngoal = 'lasts'\nat_least = 100\n"
         "solution = [[6,0],[4,1],[6,1],[7,1],[4,2],[6,2],[4,3],[2,4],[0,5],[2,5]]",
         "had not settled"}}) {
    const Outcome outcome =
        command({"check-config",
                 folder.write("c.toml", std::string("[[challenge]]\nid = 'c'\ntitle = 't'\ntask = 't'\n") + lines)});
    EXPECT_EQ(outcome.status, *fault == 0 ? 0 : 1) << lines;
    EXPECT_THAT(outcome.err, testing::HasSubstr(fault));
  }
}

TEST(Truth, AnAddedSceneLeavesTheTourAndAReplacedOneIsNoted) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder,
                      "tour.scene_seconds = 2\n[[tour.add]]\npreset = 'beehive'\ntitle = 'Ours'");
  visitor.wait(2.5);
  EXPECT_TRUE(visitor["scene"]["title"] == "Ours" && visitor["scene"]["of"] > 10);
  const std::string logo = "logo = '" TESTS "/../packaging/museum/logo.png'\n";
  const auto notes = [&](const char* table) {
    return command({"check-config", folder.write("c.toml", logo + table + "\npreset = 'beehive'")}).out;
  };
  EXPECT_THAT(notes("[[tour.scene]]"), testing::HasSubstr("never shows the logo"));
  EXPECT_THAT(notes("[[tour.add]]"), testing::Not(testing::HasSubstr("never shows the logo")));
}

}  // namespace
}  // namespace vivarium::tests
