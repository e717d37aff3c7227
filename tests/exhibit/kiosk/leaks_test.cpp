// What one visitor leaves, or a curator hides, reaches nobody unasked.
#include "host/journal/recorder.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;

std::set<std::string> titles_on_the_tour(const std::string& hide) {
  const Folder folder;
  ModeVisitor visitor(
      Mode::kiosk, folder,
      "kiosk = {idle_seconds = 9, prompt_seconds = 0, hide = [" + hide + "]}\n" +
          "tour = {scene_seconds = 2, scene = [{show = 'record', title = 'record'}, {show = 'rules', title = 'rules'}, "
          "{machine = 'adder', title = 'adder'}, {presets = ['block', 'gun-and-eater'], title = 'guns'}, "
          "{soup = 0.1, rule = 'maze', title = 'maze'}, {preset = 'beehive', title = 'beehive'}]}");
  EXPECT_EQ(Solver(visitor).attempt("five-cells", r_pentomino_taps), "solved");
  visitor.wait(10);
  std::set<std::string> titles;
  for (int scene = 0; scene < 8; ++scene, visitor.wait(2)) titles.insert(visitor["scene"]["title"]);
  return titles;
}

TEST(Leaks, WhatIsHiddenIsOffTheTour) {
  EXPECT_EQ(titles_on_the_tour("").size(), 6U);
  EXPECT_THAT(
      titles_on_the_tour("'record.today', 'pattern.glider', 'challenge.adder', 'pattern.gun-and-eater', 'world.maze'"),
      testing::ElementsAre("beehive"));
}

TEST(Leaks, WhoeverComesWhileAKioskWaitsForARunIsAskedWhetherToStartAfresh) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "kiosk.idle_seconds = 5" + beehive_tour);
  visitor.play(
      "key x\nwait 1\nkey l\nkey ctrl+l\nclick language.ko\nclick preset.acorn\nkey space\nwait 8\nclick 200 200\nwait "
      "1");
  EXPECT_TRUE(visitor["sheet"] == "afresh" && visitor["running"] == true && visitor.reads("Start afresh"));
  visitor.click("stay");
  EXPECT_TRUE(visitor["sheet"] == nullptr && visitor["preset"] == "acorn");
  visitor.play("wait 8\nclick afresh\nwait 1");
  EXPECT_TRUE(visitor["language"] == "en" && visitor["screen"] == "play" && visitor["kiosk"]["visits"] == 2);
}

TEST(Leaks, StillThereOffersAFreshStartToo) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "kiosk.idle_seconds = 5" + beehive_tour);
  visitor.play("key x\nwait 1\nkey l\nkey 2\nwait 6\nclick stay\nwait 6");
  EXPECT_TRUE(visitor["sheet"] == "still_there" && visitor["preset"] == "glider");
  visitor.play("click afresh\nwait 1");
  EXPECT_EQ(visitor["screen"], "play");
  visitor.key("l");
  EXPECT_EQ(visitor["preset"], "pulsar");
}

TEST(Leaks, WithoutAPinNobodyCanClearTheRecords) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, beehive_tour);
  Solver(visitor).attempt("five-cells", r_pentomino_taps);
  visitor.play("key ctrl+shift+q\nwait 1");
  EXPECT_TRUE(visitor["widgets"].contains("quit") && !visitor["widgets"].contains("clear_records"));
}

TEST(Leaks, ARecordingHoldsNoPinAndStillReplays) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "kiosk.pin = '2468'" + beehive_tour);
  journal::Recorder recorder(folder.path("j"), {.config = folder.path("settings.toml"), .mode = Mode::kiosk});
  const auto record = [&](const base::Input& input) { recorder.pass_on(input, visitor.presenter()); };
  record(base::Key{"ctrl+shift+q"});
  record(base::Text{"24"});
  for (const char* key : {"pad.6", "pad.8", "submit"}) {
    for (const base::Phase phase : {base::Phase::down, base::Phase::up})
      record(base::Pointer{0, phase, visitor.rect(key).center()});
  }
  recorder.copy("state");
  EXPECT_THAT(folder.read("j"),
              testing::Not(testing::AnyOf(testing::HasSubstr("text 24"), testing::HasSubstr("touch"))));
  EXPECT_EQ(command({"replay", folder.path("j")}).json()["kiosk"]["staff"], "full");
}

}  // namespace
}  // namespace vivarium::tests
