// Play, as visitors come to it and use it.
#include <gmock/gmock.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

int held_cells(Visitor& visitor) {
  const auto looks = visitor.presenter().frame().scene.field.cells;
  return static_cast<int>(
      std::ranges::count_if(looks, [](base::CellLook look) { return look.ghost > 200 && look.presence > 100; }));
}

TEST(Play, TheTouchThatEndsTheTourAlreadyDrawsEvenWhereTheDockWillBe) {
  for (const char* place : {"300 200", "560 650"}) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::kiosk, folder);
    visitor.play(fmt::format("wait 1\ntouch 0 down {}", place));
    EXPECT_EQ(visitor["screen"], "play");
    EXPECT_GE(held_cells(visitor), 5) << "it shows with no time passing";
    visitor.play(fmt::format("touch 1 down 900 300\ntouch 0 up {}\ntouch 1 up 900 300", place));
    EXPECT_GE(visitor["population"], 10);
    EXPECT_EQ(visitor["running"], true);
    EXPECT_EQ(visitor["play"]["mirror"], false);
  }
}

TEST(Play, AJournalOfAnyVersionLeadsThereFromTheTourUnlessItsSettingsSayOtherwise) {
  const Folder folder;
  const auto screen_after = [&](const std::string& header) {
    const std::string journal = folder.write("j", header + "mode attract\nsize 640 480\nclick 99 99\nstate");
    command({"replay", journal, "--record", folder.path("copy")});
    const Json state = command({"replay", folder.path("copy")}).json();
    EXPECT_EQ(state["screen"], command({"replay", journal}).json()["screen"]);
    return state["screen"];
  };
  EXPECT_EQ(screen_after(""), "play");
  EXPECT_EQ(screen_after("config " + folder.write("c.toml", opens_lab) + "\n"), "lab");
  EXPECT_EQ(screen_after("version 2\n"), "play");
  expect_refusal(command({"replay", folder.write("j", "version 3")}), 1, "from 1 to 2");
}

TEST(Play, ClearAndAChangeOfWorldCanBeTakenBackForAWhile) {
  PlayVisitor visitor;
  visitor.play("click 500 400\nwait 2\nclick start");
  const life::Pattern cells = visitor.cells();
  visitor.play("click clear\nclick 900 200\nclick clear\nwait 3");
  EXPECT_EQ(visitor["population"], 0);
  visitor.play("click undo\nclick undo\nclick undo");
  EXPECT_EQ(visitor.cells(), cells);
  visitor.play("click start\nclick worlds\nclick world.maze\nwait 3");
  EXPECT_EQ(visitor["rule"], "B3/S12345");
  visitor.click("undo");
  EXPECT_TRUE(visitor["rule"] == "B3/S23" && visitor.cells() == cells && visitor["running"] == true);
  visitor.play("click clear\nwait 9");
  EXPECT_FALSE(visitor["widgets"].contains("undo"));
}

TEST(Play, UndoTakesBackOneStepAtATime) {
  PlayVisitor visitor;
  visitor.click("start");
  std::vector<std::tuple<life::Pattern, Json, life::Population>> steps;
  const auto now = [&] {
    return std::tuple{visitor.cells(), visitor["rule"], visitor.in_play().as_drawn().population()};
  };
  for (const char* step : {"click 100 500", "click 1800 500", "click worlds\nclick world.maze", "click 500 300",
                           "key c", "touch 1 down 300 300\nclick 900 300\ntouch 1 up 300 300", "key c", "key enter"}) {
    steps.push_back(now());
    visitor.play(step);
  }
  for (; !steps.empty(); steps.pop_back()) {
    visitor.key("ctrl+z");
    EXPECT_TRUE(now() == steps.back()) << steps.size();
  }
}

TEST(Play, OthersDrawOnWhileATrayIsOpen) {
  PlayVisitor visitor;
  visitor.play(
      "click start\ntouch 1 down 300 200\nclick worlds\nwait 0.5\ntouch 1 move 800 200\ntouch 1 up 800 200\nclick 1500 "
      "200");
  EXPECT_EQ(visitor["sheet"], "worlds");
  EXPECT_GT(visitor.in_play().board().bounds().width, 75);
  visitor.play("click language\nclick language.es");
  EXPECT_TRUE(visitor.reads("Espejo"));
}

TEST(Play, TheKeyboardCanDoItAll) {
  PlayVisitor visitor;
  visitor.play("key space\nkey right\nkey down\nkey f");
  const life::Box before = visitor.in_play().board().bounds();
  EXPECT_EQ(visitor.in_play().board().advanced(4).bounds(), before.moved({1, 1}));
  visitor.play("key c\nkey enter");
  EXPECT_GE(visitor["population"], 5);
  visitor.play("key c\nkey m\nkey shift+left\nkey shift+left\nkey shift+up\nwait 1");
  EXPECT_GT(visitor["population"], 20);
  EXPECT_EQ(visitor["play"]["mirror"], true);
  visitor.key("w");
  while (visitor["focus"] != "world.coral") visitor.key("tab");
  visitor.play("key enter\nkey l");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor["rule"] == "B3/S45678");
}

TEST(Play, DiscoveriesComeOneAtATimeAndCountInTheFieldGuide) {
  PlayVisitor visitor;
  visitor.play("down 300 200\nmove 400 300\nup 400 300\ndown 1500 200\nmove 1300 200\nup 1300 200\nwait 1.5");
  ASSERT_EQ(visitor["found"].size(), 1U);
  visitor.play("click clear\ndown 300 200\nmove 400 300\nup 400 300\nwait 5");
  EXPECT_TRUE(visitor.reads("A glider! It walks."));
  visitor.play("click lab\nclick guide\nwait 0.5");
  EXPECT_TRUE(visitor.reads("You have found 2 of"));
  visitor.play("click species.toad\nwait 1");
  EXPECT_TRUE(visitor["running"] == true && visitor["population"] == 6 && visitor["sheet"] == nullptr);
}

TEST(Play, LabCarriesTheCellsThereLargeEnoughToTapAndPlayBringsThemBack) {
  PlayVisitor visitor;
  visitor.play("click 100 100\nclick 1800 800\nclick 1750 750\nwait 3");
  const life::Pattern cells = visitor.cells();
  visitor.play("click lab\nwait 1");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor.cells() == cells && visitor["edges"] == "wrap");
  EXPECT_GE(visitor["cell_size"], 20);
  EXPECT_TRUE(visitor.presenter().exhibit().lab().simulation.afterglow().shows_any(
      visitor.presenter().exhibit().lab().camera().in_sight()));
  visitor.click("step");
  const life::Pattern stepped = visitor.cells();
  visitor.click("play");
  EXPECT_TRUE(visitor["screen"] == "play" && visitor.cells() == stepped && visitor["running"] == true);
  visitor.play("click lab\nkey ctrl+z\nkey ctrl+z");
  EXPECT_EQ(visitor["preset"], "pulsar");
}

TEST(Play, ADiscoveryEndsWithItsWorld) {
  PlayVisitor visitor;
  visitor.play("down 300 200\nmove 400 300\nup 400 300\nwait 1");
  ASSERT_EQ(visitor["play"]["discovery"], "Glider");
  visitor.play("click worlds\nclick world.coral\nwait 1");
  EXPECT_EQ(visitor["play"]["discovery"], nullptr);
}

TEST(Play, ComingBackByTheTourRunsItAndLosesNothing) {
  PlayVisitor visitor;
  visitor.play("click 300 300\nclick start\nclick lab\nkey shift+t\nwait 1\nclick 1500 300");
  EXPECT_EQ(visitor["running"], true);
  const life::Pattern cells = visitor.cells();
  visitor.play("key escape\nclick play");
  EXPECT_EQ(visitor.cells(), cells);
}

TEST(Play, WhatWouldEndAnothersStrokeWaitsAndCanBeCalledOff) {
  for (const char* request : {"click clear", "click lab", "click challenges", "key escape", "key n", "key v",
                              "key ctrl+z", "click worlds\nclick world.maze", "key shift+t"}) {
    PlayVisitor visitor;
    visitor.play("click start\nclick 300 300");
    const auto now = [&] {
      return Json{visitor["screen"], visitor["match"], visitor["rule"], visitor["population"] > 0};
    };
    const Json before = now();
    visitor.play(fmt::format("touch 1 down 900 300\n{}\nwait 0.5\ntouch 1 move 950 300", request));
    EXPECT_TRUE(now() == before && visitor["play"]["strokes"] == 1 && visitor.reads("In a moment")) << request;
    visitor.play("click call_off\nwait 7");
    EXPECT_TRUE(now() == before && visitor["waiting"] == false) << request;
    visitor.play(fmt::format("{}\nwait 3.5", request));
    EXPECT_EQ(now(), before) << "the stroke goes on: " << request;
    const life::Pattern cells = visitor.cells();
    visitor.play("touch 1 up 950 300\nwait 0.1");
    EXPECT_TRUE(now() != before || (request == std::string("key ctrl+z") && visitor.cells() != cells)) << request;
  }
}

TEST(Play, AFingerThatIsStillDownDoesNotDrawInTheLab) {
  PlayVisitor visitor;
  visitor.play("touch 0 down 500 300\nclick lab\nwait 7");
  ASSERT_EQ(visitor["screen"], "lab");
  const life::Pattern cells = visitor.cells();
  visitor.play("touch 0 move 900 500\ntouch 0 up 900 500");
  EXPECT_EQ(visitor.cells(), cells);
}

TEST(FieldGuide, RunsAnEntryAtASizeThatCanBeSeenBeforeTheLabHasBeenShown) {
  PlayVisitor visitor;
  visitor.play("key shift+g\nclick species.glider\nwait 1");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor["following"] == true && visitor["cell_size"] >= 20);
}

TEST(Play, IsForgottenWithAKiosksVisitor) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {idle_seconds = 5, prompt_seconds = 1}");
  visitor.play(
      "click 300 300\nwait 1\ndown 900 200\nmove 1000 300\nup 1000 300\nclick mirror\nclick worlds\nclick "
      "world.ink\nwait 7");
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.play("key x\nwait 1");
  EXPECT_EQ(visitor["play"], Json::parse(R"({"world": "life", "mirror": false, "strokes": 0, "discovery": null})"));
  EXPECT_TRUE(visitor["population"] == 0 && visitor["found"].empty() && !visitor["widgets"].contains("undo"));
}

// A 32 inch screen has 2.71 pixels to the millimeter.
TEST(Play, AllControlsAreLargeAndLowOnAPortraitScreen) {
  PlayVisitor visitor({1080, 1920});
  EXPECT_LE(visitor["widgets"].size(), 9U);
  for (const char* step : {"click 500 500\nclick clear", "click worlds", "click things", "click language"}) {
    visitor.play(step);
    const Json widgets = visitor["widgets"];
    for (const auto& [id, widget] : widgets.items()) {
      const base::Rect rect = rect_of(widget["rect"]);
      EXPECT_TRUE(std::min(rect.w, rect.h) >= 20 * 2.71 && rect.y >= 1920 / 2.0) << id;
    }
  }
}

TEST(Play, ATurnAndATurnBackLeaveEveryCellInItsPlaceAndHue) {
  PlayVisitor visitor;
  visitor.play("click start\nclick 100 500\nclick 1800 200\nclick 960 500");
  const exhibit::Painting before = visitor.in_play().painting();
  visitor.play("size 1080 1920\nwait 0.1");
  EXPECT_EQ(visitor["grid"], Json({72, 128}));
  EXPECT_EQ(visitor.in_play().board().population(), before.board.population());
  visitor.play("size 1920 1080\nwait 0.1");
  EXPECT_EQ(visitor.cells(), cells_of(before.board.cells()));
  for (const life::Cell cell : places_of(cells_on(before.board)))
    EXPECT_EQ(visitor.in_play().hues().at(cell), before.hues.at(cell));
}

TEST(Play, KeepsAllItsCellsInSightThroughAnyChangeOfWindow) {
  PlayVisitor visitor;
  visitor.play("click start\nclick 960 540\nclick 1915 5\nclick 5 1075\nclick 1915 800");
  const Json population = visitor["population"];
  for (const char* size : {"1080 1920", "640 480", "8192 300", "390 664", "750 342", "600 600", "1920 1080"}) {
    visitor.play(fmt::format("size {}\nwait 0.1", size));
    EXPECT_EQ(visitor["population"], population) << size;
    const exhibit::Camera& camera = visitor.in_play().simulation().camera;
    EXPECT_TRUE(camera.view().cells_in(camera.viewport().area).grown(1).contains(visitor.in_play().board().bounds()))
        << size;
  }
  visitor.play("size 1 1\nclick 0 0\nkey f\nkey space\nwait 1");
  EXPECT_EQ(visitor["screen"], "play");
}

}  // namespace
}  // namespace vivarium::tests
