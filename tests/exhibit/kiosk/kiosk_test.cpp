#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

// Its tour is one small scene, which costs little to wait through.
class KioskVisitor : public ModeVisitor {
 public:
  explicit KioskVisitor(const Folder& folder, std::string_view settings = "", base::Size window = {1280, 720})
      : ModeVisitor(exhibit::Mode::kiosk, folder,
                    fmt::format("tour.scene = [{{preset = 'block'}}]\n[kiosk]\n{}", settings), window) {}

  void walk_up() { play("touch 0 down 600 300\ntouch 0 up 600 300\nwait 1"); }
  // Without the seed that the first touch has planted.
  void walk_up_to_the_lab() {
    walk_up();
    for (const char* key : {"clear", "lab"}) {
      for (const char* phase : {"touch 0 down", "touch 0 up"}) point(phase, rect(key).center());
    }
    wait(0.6);
  }
  void hold_corner(double seconds) { play(fmt::format("touch 0 down 9 9\nwait {}\ntouch 0 up 9 9", seconds)); }
  void enter_pin(std::string_view pin) {
    for (const char digit : pin) click(fmt::format("pad.{}", digit));
    click("submit");
  }
  bool offers(const std::string& widget) const { return state().at("widgets").contains(widget); }
};

TEST(Kiosk, ServesAChildAtAPortraitScreen) {
  const Folder folder;
  KioskVisitor visitor(folder, "", {800, 1360});
  const auto tap = [&](const std::string& widget) {
    for (const char* phase : {"touch 0 down", "touch 0 up"}) visitor.point(phase, visitor.rect(widget).center());
    visitor.wait(0.6);
  };
  visitor.walk_up_to_the_lab();
  EXPECT_TRUE(visitor.reads("Why?") && visitor.reads("What if?"));

  visitor.click("preset.beehive");
  tap("start");
  EXPECT_TRUE(visitor.reads("never changes"));
  tap("randomize");
  tap("clear");
  EXPECT_GE(visitor["cell_size"], 20);
  tap("lesson");
  tap("lesson");
  EXPECT_EQ(visitor["lesson"]["step"], 1);
}

TEST(Kiosk, OffersASearchLineOnlyToAVisitorWhoHasUsedAKeyboard) {
  const Folder folder;
  KioskVisitor visitor(folder, "idle_seconds = 3\nprompt_seconds = 1");
  const std::string& invitation = exhibit::english()["patterns.placeholder"];
  visitor.play("key x\nkey l\nwait 0.6\nclick patterns\nwait 0.3");
  EXPECT_TRUE(visitor.reads(invitation));
  visitor.wait(5);
  visitor.walk_up_to_the_lab();
  visitor.play("click patterns\nwait 0.3");
  EXPECT_TRUE(visitor.offers("kind.gun"));
  EXPECT_FALSE(visitor.reads(invitation));
  visitor.play("text acor");
  EXPECT_TRUE(visitor.reads("acor"));
}

TEST(Kiosk, NoKeyDropOrPasteLeadsOut) {
  const services::ExhibitOptions options{.mode = exhibit::Mode::kiosk};
  std::ostringstream log;
  exhibit::Options start = services::exhibit_options(options, 1, log);
  int reached = 0;
  start.host.files.open = [&](const auto&... /*arguments*/) {
    return exhibit::Source{.name = std::to_string(++reached)};
  };
  start.host.files.list = [&](const auto& /*folder*/) {
    return std::vector<exhibit::FolderEntry>{{std::to_string(++reached)}};
  };
  start.host.copy = [&](const std::string& /*text*/) {
    ++reached;
    return true;
  };

  render::Fonts fonts;
  screens::Presenter presenter(std::move(start), fonts, {{1280, 720}});
  for (const char* before : {"shift+p", "escape", "ctrl+a", "ctrl+f", "f2"}) {
    for (const std::string_view last : exhibit::all_keys()) {
      for (const std::string_view key :
           std::array<std::string_view, 6>{"escape", "escape", "shift+p", "l", before, last})
        presenter.handle(base::Key{std::string(key)});
      presenter.handle(base::Drop{TESTS "/journals/highlife.rle"});
      presenter.handle(base::Paste{"x = 3, y = 1, rule = B2/S\n3o!"});
      presenter.collect();
      EXPECT_FALSE(presenter.take_paste_request());
      const exhibit::Exhibit& exhibit = presenter.exhibit();
      EXPECT_TRUE(exhibit.fullscreen && !exhibit.quitting && exhibit.navigator.screen() != exhibit::Screen::hero)
          << last;
      EXPECT_TRUE(exhibit.session().dialogs.sheet() != exhibit::Sheet::open &&
                  exhibit.session().dialogs.sheet() != exhibit::Sheet::save)
          << last;
      EXPECT_EQ(exhibit.lab().board().rule(), life::Rule());
    }
  }
  EXPECT_EQ(reached, 0);
}

TEST(Kiosk, HidesTheWaysOutAndKeepsNothing) {
  const Folder folder;
  KioskVisitor visitor(folder);
  visitor.walk_up_to_the_lab();
  visitor.click("more");
  for (const char* widget : {"open", "save", "fullscreen"}) EXPECT_FALSE(visitor.offers(widget)) << widget;
  const std::string journal = folder.write("j", "key r\nkey r\nwait 2");
  ASSERT_EQ(command({"replay", journal, "--kiosk", "--state", folder.path("state")}).status, 0);
  EXPECT_FALSE(std::filesystem::exists(folder.path("state")));
}

TEST(Kiosk, AsksAfter90SecondsAndForgetsAfter20More) {
  const Folder folder;
  KioskVisitor visitor(folder);
  visitor.walk_up_to_the_lab();
  const Json fresh = visitor.state();
  visitor.play(
      "key r\nkey +\nkey ctrl+a\nkey ctrl+c\nkey p\nkey z\nkey t\nkey shift+l\nclick rule.seeds\nkey escape\nkey b\n"
      "key shift+f\nkey o\nwheel 400 660 -9\nkey e\nkey space\nkey tab\nwait 89.9");
  EXPECT_FALSE(visitor.reads("Still there?"));
  visitor.wait(19);
  EXPECT_TRUE(visitor.reads("Still there?"));
  visitor.key("c");
  EXPECT_EQ(visitor["sheet"], nullptr);
  EXPECT_EQ(visitor["running"], true) << "the answer did more than answer";
  visitor.play("key space\nkey g\ntext 55\nwait 109.9");
  EXPECT_EQ(visitor["screen"], "lab");
  visitor.wait(0.2);
  EXPECT_EQ(visitor["screen"], "tour");

  visitor.wait(1);
  visitor.walk_up_to_the_lab();
  visitor.key("ctrl+v");
  for (const char* field :
       {"population", "rate", "tool", "rule", "edges", "cell_size", "following", "sheet", "focus", "selection"})
    EXPECT_EQ(visitor[field], fresh[field]) << field;
  EXPECT_FALSE(visitor.rect("preset.pulsar").empty());
  EXPECT_FALSE(visitor.can("undo"));
}

TEST(Kiosk, AVisitorMayWalkAwayFromAnySheet) {
  const Folder folder;
  KioskVisitor visitor(folder, "idle_seconds = 3\nprompt_seconds = 1");
  for (const char* opening :
       {"key w\nkey b\nkey r\nkey shift+b", "key f1", "key f2", "key g", "key ctrl+f", "key shift+l"}) {
    visitor.walk_up_to_the_lab();
    visitor.play(opening);
    ASSERT_NE(visitor["sheet"], nullptr) << opening;
    visitor.wait(4.05);
    EXPECT_EQ(visitor["screen"], "tour");
    visitor.key("x");
    EXPECT_EQ(visitor["sheet"], nullptr);
    visitor.key("shift+t");
  }
}

TEST(Kiosk, AReloadedBoardSizeReachesTheVeryNextVisitor) {
  const Folder folder;
  KioskVisitor visitor(folder);
  folder.write("settings.toml", "lab.board = '200x100'");
  visitor.play("reload\nkey x\nkey l\nkey 1");
  EXPECT_EQ(visitor["grid"], Json({200, 100}));
}

TEST(Kiosk, AStuckMouseButtonKeepsNobodyAwakeEither) {
  const Folder folder;
  KioskVisitor visitor(folder, "idle_seconds = 10\nprompt_seconds = 2\nstuck_seconds = 5");
  visitor.play("key x\nwait 1\ndown 300 200");
  for (int second = 0; second < 14; ++second) visitor.play(fmt::format("move {} 200\nwait 1", 300 + second % 2));
  EXPECT_EQ(visitor["screen"], "tour");
}

TEST(Kiosk, TheCursorHidesForTouchAndWhenIdle) {
  const Folder folder;
  KioskVisitor visitor(folder);
  for (const auto& [line, shown] : {std::pair{"wait 0", false},
                                    {"click 500 300", true},
                                    {"wait 4", false},
                                    {"move 501 300", true},
                                    {"touch 0 down 90 300", false}}) {
    visitor.play(line);
    EXPECT_EQ(visitor["cursor"], shown) << line;
  }
}

TEST(Touch, TenFingersPaintAtOnceAndAnotherWorksAButton) {
  LabVisitor visitor;
  visitor.click("clear");
  const auto all_fingers = [&](std::string_view phase, life::Coord y) {
    for (int finger = 0; finger < 10; ++finger)
      visitor.point(fmt::format("touch {} {}", finger, phase), life::Cell{2 * finger - 10, y});
  };
  const auto tap = [&](const std::string& widget) {
    for (const char* phase : {"touch 10 down", "touch 10 up"}) visitor.point(phase, visitor.rect(widget).center());
  };
  all_fingers("down", -5);
  all_fingers("move", -1);
  EXPECT_EQ(visitor["population"], 50);
  tap("speed");
  EXPECT_NE(visitor["rate"], 9);
  tap("clear");
  EXPECT_EQ(visitor["population"], 0);
  all_fingers("move", 1);
  all_fingers("up", 1);
  EXPECT_EQ(visitor["population"], 30);
}

TEST(Touch, TwoFingersPinchAndPanWithTheMoveTool) {
  LabVisitor visitor;
  const double pitch = visitor["cell_size"];
  visitor.click("tool.move");
  visitor.point("touch 0 down", life::Cell{-2, 0});
  visitor.point("touch 1 down", life::Cell{2, 0});
  const base::Point left{500, 300};
  const base::Point right = left + base::Point{static_cast<float>(8 * pitch), 0};
  visitor.point("touch 1 move", right + base::Point{200, 0});
  visitor.point("touch 0 move", left);
  visitor.point("touch 1 move", right);
  EXPECT_NEAR(visitor["cell_size"], 2 * pitch, 0.01);
  EXPECT_NEAR(visitor.pixel_of({0, 0}).x, (left.x + right.x) / 2, 1);
  visitor.point("touch 1 up", right);
  visitor.point("touch 0 move", left + base::Point{0, 50});
  EXPECT_NEAR(visitor["cell_size"], 2 * pitch, 0.01);
  EXPECT_EQ(visitor["population"], 48);
}

TEST(Kiosk, AStuckContactIsLoggedAndIgnoredAndKeepsNobodyAwake) {
  const Folder folder;
  KioskVisitor visitor(folder);
  visitor.walk_up();
  visitor.play("click start\ntouch 7 down 300 300");
  for (int second = 0; second < 40; ++second)
    visitor.play(fmt::format("touch 7 move {} 300\nwait 1", 300 + second % 3));
  EXPECT_THAT(visitor.log(), testing::HasSubstr("is stuck"));
  const Json population = visitor["population"];
  for (int second = 40; second < 120; ++second) {
    visitor.play(fmt::format("touch 7 move {} 300\nwait 1", 300 + second));
    if (second == 60) {
      EXPECT_EQ(visitor["population"], population);
    }
  }
  visitor.play("touch 7 up 300 300");
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.play("touch 7 down 300 300");
  EXPECT_EQ(visitor["screen"], "play");
}

TEST(Staff, WithNoPinTheCornerIsReadOnlyAndOnlyTheChordQuits) {
  const Folder folder;
  KioskVisitor visitor(folder);
  EXPECT_THAT(visitor.log(),
              testing::AllOf(testing::HasSubstr("read-only"), testing::HasSubstr("Ctrl+Shift+Q offers Quit")));
  visitor.hold_corner(2.9);
  EXPECT_EQ(visitor["screen"], "play");
  visitor.hold_corner(3.1);
  EXPECT_EQ(visitor["screen"], "staff");
  for (const char* words : {"Uptime 0 d 00:00:06", "Frame rate", "Renderer", "Visits today 1", "Touch test"})
    EXPECT_TRUE(visitor.reads(words)) << words;
  EXPECT_FALSE(visitor.offers("quit") || visitor.offers("reload"));
  visitor.play("key ctrl+q\nclick close");
  EXPECT_EQ(visitor["screen"], "play");
  visitor.play("touch 1 down 3 3\nkey ctrl+shift+q\ntouch 1 up 3 3\nwait 4\nclick quit");
  EXPECT_TRUE(visitor.presenter().exhibit().quitting);
}

TEST(Staff, FiveMissesLockThePadForAMinute) {
  const Folder folder;
  KioskVisitor visitor(folder, "pin = '0427'");
  EXPECT_EQ(visitor.log(), "");
  visitor.hold_corner(3.1);
  for (const char* wrong : {"427", "04270", "1111", "0"}) visitor.enter_pin(wrong);
  visitor.play("click close\nkey ctrl+shift+q");
  EXPECT_FALSE(visitor.offers("quit"));
  visitor.enter_pin("9999");
  visitor.play("wait 59\nkey ctrl+shift+q");
  visitor.enter_pin("0427");
  EXPECT_EQ(visitor["kiosk"]["staff"], "pin");
  visitor.play("wait 1.1\nkey 0\nkey 4\nkey 2\nkey 9\nkey backspace\nkey 7\nkey enter");
  EXPECT_TRUE(visitor.offers("quit"));
  visitor.wait(91);
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.hold_corner(3.1);
  EXPECT_EQ(visitor["kiosk"]["staff"], "pin");
}

TEST(Kiosk, OutsideItsHoursItRestsButTheCornerWorks) {
  const Folder folder;
  KioskVisitor visitor(folder, "hours = '20:00-02:00'");
  for (const auto& [time, screen] :
       {std::pair{"19:59", "closed"}, {"20:00", "tour"}, {"23:59", "tour"}, {"01:59", "tour"}, {"02:00", "closed"}}) {
    visitor.play(fmt::format("clock {}\nwait 1", time));
    EXPECT_EQ(visitor["screen"], screen) << time;
  }
  visitor.walk_up();
  visitor.play("key space\nkey shift+t");
  EXPECT_EQ(visitor["screen"], "closed");
  EXPECT_TRUE(visitor.presenter().at_rest());
  EXPECT_FALSE(keeps_screen_awake(visitor.presenter().exhibit()));
  visitor.hold_corner(3.1);
  EXPECT_EQ(visitor["screen"], "staff");
  visitor.play("key escape\nclock 19:59\nwait 61");
  EXPECT_EQ(visitor["screen"], "tour");
  EXPECT_TRUE(keeps_screen_awake(visitor.presenter().exhibit()));
}

TEST(Kiosk, CountsVisitsInAFileOfLimitedSizeAndDeletesNone) {
  const Folder folder;
  std::string old = "date,hour,seconds,presets\r\n";
  while (old.size() < 4150) old += "2020-01-01,9,5,pulsar\r\n";
  folder.write("v.csv", old);
  KioskVisitor visitor(folder, "counts_file = 'v.csv'\ncounts_kib = 4\nidle_seconds = 5\nprompt_seconds = 0");
  for (int visit = 0; visit < 6; ++visit) {
    visitor.play("clock 14:59");
    visitor.walk_up();
    visitor.play("key l\nkey 2\nwait 2\nkey 2\nwait 6");
  }
  EXPECT_THAT(
      folder.read("v.csv"),
      testing::AllOf(testing::StartsWith("date,hour,seconds,presets,language,screens,tried,solved,ended,played\n"),
                     testing::EndsWith(",14,3,glider,en,play lab,,,lab,\n")));
  EXPECT_LT(folder.read("v.csv").size(), 3000U);
  EXPECT_THAT(folder.read("v.older-001.csv"), testing::HasSubstr("\n2020-01-01,9,5,pulsar\n"));
  EXPECT_EQ(command({"visits", folder.path("v.csv"), "--json"}).json()["visits"],
            std::ranges::count(old, '\n') - 1 + 6);
  EXPECT_EQ(visitor["kiosk"]["visits"], 6);
  visitor.play("clock 23:59\nwait 61");
  EXPECT_EQ(visitor["kiosk"]["visits"], 0);

  folder.write("v.csv", "Somebody's notes");
  visitor.walk_up();
  visitor.wait(6);
  EXPECT_EQ(folder.read("v.csv"), "Somebody's notes");
  EXPECT_THAT(visitor.log(), testing::HasSubstr("not counted"));
}

}  // namespace
}  // namespace vivarium::tests
