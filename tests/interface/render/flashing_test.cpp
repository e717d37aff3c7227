// WCAG 2.3.1, measured on rendered frames.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/assets.h"
#include "host/platform/window.h"
#include "interface/render/renderer.h"
#include "support/optimized/flashes.h"
#include "support/visitor.h"
#include "support/worlds.h"

namespace vivarium::tests {
namespace {

// Toads packed as closely as they can be without meeting.
std::string toads() {
  std::string rle;
  for (int row = 0; row < 12; ++row) {
    for (const char* half : {"b3o2b", "3o3b"}) {
      for (int column = 0; column < 20; ++column) rle += half;
      rle += '$';
    }
    rle += "4$";
  }
  return rle + '!';
}

struct Hazard {
  std::string name;
  exhibit::Mode mode;
  std::string pattern;
  std::string settings;
  std::string journal;
  int ticks = 150;
  base::Size window{480, 270};
  bool is_large = false;  // 55 inches, seen from 60 cm
  std::function<std::string(int tick)> meanwhile;
};

std::string repeated(std::string_view line, int times) {
  std::string lines;
  for (; times > 0; --times) lines += fmt::format("{}\n", line);
  return lines;
}

std::vector<Hazard> hazards() {
  using exhibit::Mode;
  std::vector<Hazard> all;
  const std::string zoomed = "drop PATTERN\nwait 1\n" + repeated("key i", 5) + "wait 1\n";
  for (const int rate : {7, 8, 10, 15, 30}) {
    all.push_back(
        {fmt::format("Blinker{}", rate), Mode::ambient, "3o!",
         fmt::format("[ambient]\nfile = 'p.rle'\ncell_size = 66\ncolor = '#ffffff'\ngenerations = 0\nstep_ms = {}",
                     1000.0 / rate),
         ""});
  }
  for (const auto& [rate, presses] : {std::pair{9, 0}, {15, 1}, {30, 2}, {60, 3}, {1000, 7}})
    all.push_back({fmt::format("BlinkerInTheLab{}", rate), Mode::desk, "3o!", "",
                   zoomed + repeated("key +", presses) + "key space"});
  all.push_back({"WhatIfInTheLab", Mode::desk, "3o!", "", zoomed + "key +\nkey j\nclick 60 60"});
  all.push_back({"ToadsInTheTour", Mode::attract, toads(),
                 "[[tour.scene]]\nfile = 'p.rle'\nspeed = 12\ncamera = 'zoom out'", ""});
  for (const auto& [rate, presses] : {std::pair{15, 1}, {30, 2}, {250, 5}}) {
    all.push_back(
        {fmt::format("Seeds{}", rate), Mode::desk, "x = 0, y = 0, rule = B2/S:T60,34\no!", "",
         "drop PATTERN\nkey r\nwait 1\nkey i\nkey i\nkey i\nwait 1\n" + repeated("key +", presses) + "key space"});
  }
  // Nothing here changes, but the camera sweeps it across the screen.
  // How near the limit that comes depends on the framing, so there are several.
  for (const auto& [count, seconds] : {std::pair{100, 6}, {100, 7}, {150, 7}, {300, 4}}) {
    const std::string row = repeated("2ob", count);
    all.push_back({fmt::format("Blocks{}InAZoomOf{}", count, seconds), Mode::attract,
                   repeated(fmt::format("{0}${0}2$", row), count * 2 / 5) + "!",
                   fmt::format("[[tour.scene]]\nfile = 'p.rle'\nseconds = {}\ncamera = 'zoom out'", seconds), "",
                   60 * seconds - 10});
  }
  // Two rows alive and two dead change places at every generation.
  const std::string blinds = "x = 24, y = 12, rule = B3/S23:T24,12\n24o$24o3$24o$24o3$24o$24o!";
  all.push_back({"VenetianBlinds", Mode::desk, blinds, "", "drop PATTERN\nwait 1\nkey space"});
  // Every cell is there all the time, and only its color changes: from bright to dark, or to one that is nearly as
  // bright.
  for (const auto& [name, second] : {std::pair{"StatesBlinking", "30 30 90"}, {"StatesOfLikeColors", "255 120 0"}}) {
    all.push_back({name, Mode::desk,
                   fmt::format("x = 8, y = 5, rule = Blink:T8,5\n{}!\n@RULE Blink\n@COLORS\n1 255 255 255\n2 "
                               "{}\n@SENTENCES\nstates: empty, on, off; on becomes off; off becomes on",
                               repeated("8A$", 5), second),
                   "", "drop PATTERN\nwait 1\nkey f\nwait 1\nkey +\nkey space"});
  }
  all.push_back({"Hexagons", Mode::desk, "x = 0, y = 0, rule = B123456/SH:T40,24\no!", "",
                 "drop PATTERN\nkey r\nwait 1\nkey i\nkey i\nwait 1\nkey +\nkey space"});
  // These start in the dark, so that their first turn is upward.
  all.push_back({"VenetianBlindsInTheTour", Mode::attract, blinds, "[[tour.scene]]\nfile = 'p.rle'\nspeed = 9", ""});
  all.push_back({"BlinkerInPortrait", Mode::ambient, "3o!",
                 "[ambient]\nfile = 'p.rle'\ncell_size = 50\ncolor = '#ffffff'\ngenerations = 0\nstep_ms = 133.33", "",
                 150, base::Size{270, 480}});
  // On a large screen, these flash over too little of a third of it to count on a small one.
  const auto on_a_large_screen = [&](Hazard hazard) {
    hazard.is_large = true;
    all.push_back(std::move(hazard));
  };
  for (const auto& [cell_size, rate] : {std::pair{13, 7}, {12, 9}, {14, 15}, {21, 8}, {21, 30}}) {
    on_a_large_screen({fmt::format("LargeBlinker{}At{}", cell_size, rate), Mode::ambient, "3o!",
                       fmt::format("display.diagonal_inches = 55\n[ambient]\nfile = 'p.rle'\ncell_size = {}\ncolor = "
                                   "'#ffffff'\ngenerations = 0\nstep_ms = {}",
                                   cell_size, 1000.0 / rate)});
  }
  on_a_large_screen({"LargeBlinkerInAKiosk", Mode::kiosk, "3o!", "[[tour.scene]]\nfile = 'p.rle'\nspeed = 9"});
  on_a_large_screen({"LargeBlinkerAtFullSize",
                     Mode::kiosk,
                     "3o!",
                     "tour.opens = 'lab'\ntour.scene = [{file = 'p.rle'}]",
                     "key x\nwait 1\nkey i\nkey i\nwait 1\nkey space",
                     75,
                     {1920, 1080}});
  on_a_large_screen(
      {"LargeToads", Mode::kiosk, toads(), "[[tour.scene]]\nfile = 'p.rle'\nspeed = 12\ncamera = 'zoom out'"});
  on_a_large_screen({"LargeBlocksInAZoom", Mode::kiosk,
                     repeated(fmt::format("{0}${0}2$", repeated("2ob", 100)), 40) + "!",
                     "[[tour.scene]]\nfile = 'p.rle'\nseconds = 6\ncamera = 'zoom out'", "", 350});
  return all;
}

double worst_flashing(const Hazard& hazard, bool guarded) {
  const Folder folder;
  std::string journal = hazard.journal;
  const std::string path = folder.write("p.rle", hazard.pattern);
  if (const std::size_t at = journal.find("PATTERN"); at != std::string::npos) journal.replace(at, 7, path);
  ModeVisitor visitor(hazard.mode, folder, (guarded ? "" : "display.flash_guard = false\n") + hazard.settings,
                      hazard.window);
  visitor.play(journal);

  const platform::Window window({.size = base::Size{1, 1}, .unseen = true});
  render::Renderer renderer(visitor.fonts());
  // WCAG's 0.006 steradians are a quarter of the region.
  const auto side =
      static_cast<int>(std::sqrt(4 * 0.006) * 60 / (55 * 2.54) * std::hypot(hazard.window.width, hazard.window.height));
  Flashes flashes(hazard.is_large ? base::Size{side, side}
                                  : base::Size{hazard.window.width / 3, hazard.window.height / 3});
  for (int tick = 0; tick < hazard.ticks && flashes.worst() <= 0.25; ++tick) {
    flashes.add(renderer.photograph(visitor.presenter().frame()));
    visitor.presenter().tick(base::WaitPolicy::endless);
    if (hazard.meanwhile) visitor.play(hazard.meanwhile(tick));
  }
  std::cout << "flashing area: " << flashes.worst() << '\n';
  return flashes.worst();
}

class FlashPixels : public testing::TestWithParam<Hazard> {};

TEST_P(FlashPixels, StayWithinTheLimit) { EXPECT_LE(worst_flashing(GetParam(), true), 0.25); }

TEST_P(FlashPixels, PassTheLimitWithTheGuardOff) { EXPECT_GT(worst_flashing(GetParam(), false), 0.25); }

TEST(TourFlashPixels, TheZoomOutFromTheBreederStaysWithinTheLimit) {
  const std::string_view tour = base::assets::get("content/plain_tour.toml");
  const std::string last_scene(tour.substr(tour.rfind("[[tour.scene]]")));
  EXPECT_LE(worst_flashing({.mode = exhibit::Mode::attract, .settings = last_scene, .ticks = 1790}, true), 0.25);
}

class PlayFlashPixels : public testing::TestWithParam<std::string> {};

// Five fingers scribble in one place and five drum beside them, with Mirror on.
TEST_P(PlayFlashPixels, TenFingersStayWithinTheLimit) {
  const auto fingers = [](int tick) {
    std::string lines;
    for (int finger = 0; finger < 10; ++finger) {
      const bool drums = finger >= 5;
      const int beat = tick % (drums ? 12 : 30);
      const std::string_view held = beat == (drums ? 6 : 29) ? "up" : "move";
      lines += fmt::format("touch {} {} {} {}\n", finger, beat == 0 ? "down" : held,
                           drums ? 330 + finger % 3 * 12 : 150 + (tick * 5 + finger * 17) % 90, 90 + finger % 5 * 9);
    }
    return lines;
  };
  const Hazard hazard{.mode = exhibit::Mode::kiosk,
                      .journal = fmt::format("key x\nwait 1\nclick mirror\nclick worlds\nclick world.{}", GetParam()),
                      .ticks = 240,
                      .window = {768, 432},
                      .is_large = true,
                      .meanwhile = fingers};
  EXPECT_LE(worst_flashing(hazard, true), 0.25);
}

INSTANTIATE_TEST_SUITE_P(Worlds, PlayFlashPixels, testing::ValuesIn(world_ids()), named_for_its_world);

TEST(ThingsFlashPixels, ANameAsItIsBuiltAndAsItComesAliveStaysWithinTheLimit) {
  const Hazard hazard{.mode = exhibit::Mode::kiosk,
                      .journal = "key x\nwait 1\nkey n\ntext MWB8\nkey enter\nwait 13",
                      .ticks = 270,
                      .window = {768, 432},
                      .is_large = true,
                      .meanwhile = [](int tick) { return tick == 130 ? "click 300 200" : ""; }};
  EXPECT_LE(worst_flashing(hazard, true), 0.25);
}

TEST(ThingsFlashPixels, AMatchOfFourWhoDrumStaysWithinTheLimit) {
  const auto fingers = [](int tick) { return fmt::format("click {} {}", 90 + tick % 4 * 192, 120 + tick % 50); };
  const Hazard hazard{.mode = exhibit::Mode::kiosk,
                      .journal = "key x\nwait 1\nkey v\nkey 4\nkey space",
                      .ticks = 180,
                      .window = {768, 432},
                      .is_large = true,
                      .meanwhile = fingers};
  EXPECT_LE(worst_flashing(hazard, true), 0.25);
}

TEST(ThingsFlashPixels, AnInventedRuleThatBlinksOnBothBoardsStaysWithinTheLimit) {
  std::string journal =
      "key x\nwait 1\nkey l\nkey shift+i\nwait 1\nclick starter.nothing\nclick share.1\nclick percent.100\nclick "
      "done\n";
  for (const int sentence : {1, 2})
    journal += fmt::format(
        "click sentence.add\nclick counts.{0}\nclick counts.none\nclick chance.{0}\nclick percent.100\nclick done\n",
        sentence);
  const Hazard hazard{.mode = exhibit::Mode::kiosk,
                      .journal = journal + "click from.2\nclick pick.1\nclick to.2\nclick pick.0\nclick compare",
                      .ticks = 120,
                      .window = {768, 432},
                      .is_large = true};
  EXPECT_GT(worst_flashing(hazard, false), 0.25);
  EXPECT_LE(worst_flashing(hazard, true), 0.25);
}

TEST(FlashGuard, LeavesAPulsarAsItIsOnAKiosksLargeScreen) {
  const auto cells_with = [](std::string_view settings) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::kiosk, folder, settings);
    visitor.play("key x\nkey l\nwait 1\nkey 1\nwait 1\nkey space\nwait 4");
    return visitor.presenter().frame().scene.field.cells;
  };
  EXPECT_TRUE(cells_with("") == cells_with("display.flash_guard = false"));
}

TEST(FlashGuard, BlursOnlyAroundWhatFlashesOnALargeScreen) {
  const auto looks_with = [](std::string_view settings) {
    const Folder folder;
    folder.write("p.rle", "b3o2b3o$3o2b3o4$b3o2b3o$3o2b3o4$b3o2b3o$3o2b3o20$50b3o!");
    ModeVisitor visitor(exhibit::Mode::kiosk, folder,
                        fmt::format("{}\ntour.scene = [{{file = 'p.rle', copies = 1, speed = 10}}]", settings),
                        {1920, 1080});
    visitor.wait(3.05);
    return visitor.presenter().frame().scene.field.cells;
  };
  const auto guarded = looks_with("");
  const auto raw = looks_with("display.flash_guard = false");
  std::array<int, 2> blurred{};  // on the left, and where the lone blinker is
  for (std::size_t cell = 0; cell < raw.size(); ++cell)
    blurred.at(cell % 128 / 64) += std::abs(guarded[cell].presence - raw[cell].presence) > 8 ? 1 : 0;
  EXPECT_GT(blurred.front(), 10);
  EXPECT_EQ(blurred.back(), 0);
}

TEST(FlashGuard, StepsInSoonerForAViewerWhoStandsCloser) {
  const auto cells_with = [](const std::string& setting) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::desk, folder, "[display]\ndiagonal_inches = 55\n" + setting);
    visitor.play("key enter\npaste 3o!\nkey i\nkey i\nwait 1\nkey space\nwait 3");
    return visitor.presenter().frame().scene.field.cells;
  };
  const auto unguarded = cells_with("flash_guard = false");
  EXPECT_TRUE(cells_with("viewing_cm = 300") == unguarded);
  EXPECT_FALSE(cells_with("viewing_cm = 30") == unguarded);
}

TEST(FlashGuard, LeavesAnOrdinaryRunAsItIs) {
  const auto cells_with = [](std::string_view settings) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::desk, folder, settings);
    std::vector<std::vector<base::CellLook>> pictures;
    visitor.play("key enter\nkey r\nwait 1\nkey space");
    for (int look = 0; look < 20; ++look) {
      visitor.wait(0.25);
      pictures.push_back(visitor.presenter().frame().scene.field.cells);
    }
    return pictures;
  };
  EXPECT_TRUE(cells_with("") == cells_with("display.flash_guard = false"));
}

TEST(FlashGuard, LeavesTheSimulationAloneAndLetsGoAfterAPause) {
  const auto after_a_run = [](std::string_view settings) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::desk, folder, settings);
    visitor.play(
        "key enter\nkey shift+l\nclick rule.seeds\nkey escape\nkey r\nkey +\nkey +\nkey space\nwait 2\nkey space\nwait "
        "1.2");
    return std::pair{visitor.state(), visitor.presenter().frame().scene.field.cells};
  };
  EXPECT_TRUE(after_a_run("") == after_a_run("display.flash_guard = false"));
}

INSTANTIATE_TEST_SUITE_P(Safety, FlashPixels, testing::ValuesIn(hazards()),
                         [](const auto& hazard) { return hazard.param.name; });

}  // namespace
}  // namespace vivarium::tests
