#include <gmock/gmock.h>

#include <set>
#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;
using testing::HasSubstr;

// Waits for the next scene, and gives the seconds that it took.
double finish_scene(Visitor& visitor) {
  const auto* const present = visitor.presenter().exhibit().tour.playing().present.get();
  base::Ticks time{0};
  for (; visitor.presenter().exhibit().tour.playing().present.get() == present && time < std::chrono::seconds(60);
       ++time)
    visitor.presenter().tick(base::WaitPolicy::endless);
  return base::Seconds(time).count();
}

TEST(Tour, StartsFromTheHerosButtonOrWhenTheHeroIsIdle) {
  Visitor visitor({640, 480});
  visitor.play("wait 1\nclick tour");
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.play("key escape\nkey escape\nwait 59");
  EXPECT_EQ(visitor["screen"], "hero");
  visitor.wait(2);
  EXPECT_EQ(visitor["screen"], "tour");
}

TEST(Tour, IdlingNeverDiscardsADrawing) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder, "tour.idle_seconds = 5");
  visitor.play("key space\nkey l\nkey space\nkey a\nwait 6");
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.play("key space\nwait 1\nkey l\nwait 1\nkey c\nclick 300 300\nwait 200");
  EXPECT_EQ(visitor["screen"], "lab");
  visitor.play("key escape\nwait 10\nkey enter");
  EXPECT_EQ(visitor["population"], 1);
}

// Of 16 by 9 tiles, the share that hold a bright cell which no shade of a caption lies over.
double tiles_lit(const base::Frame& picture) {
  const base::CellField& field = picture.scene.field;
  const base::Rect window = base::Rect::of(picture.size);
  std::vector<base::Rect> shades;
  for (const base::Shape& shape : picture.scene.layers.front().shapes) {
    if (shape.blur > 0 && shape.fill.a > 0.8) shades.push_back(shape.rect);
  }
  std::set<std::pair<int, int>> tiles;
  for (int index = 0; const base::CellLook look : field.cells) {
    const auto [y, x] = std::div(index++, field.size.width);
    const base::Point at =
        field.origin + base::Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * field.pitch;
    if (look.presence > 160 && window.contains(at) &&
        std::ranges::none_of(shades, [&](base::Rect shade) { return shade.contains(at); }))
      tiles.emplace(16 * at.x / window.w, 9 * at.y / window.h);
  }
  return static_cast<double>(tiles.size()) / 144;
}

void expect_in_full_view(const exhibit::ScenePlayer& player, const base::Frame& picture) {
  EXPECT_EQ(player.simulation.afterglow().brightness(), 1) << "it had to be dimmed";
  const base::Rect cells = player.simulation.camera.view().pixels_of(player.simulation.board().bounds());
  const bool stays_framed = player.director<exhibit::RuleSteps>() != nullptr ||
                            (player.simulation.board().twin() != nullptr && player.progress() < 0.5);
  for (const base::Mark& mark : picture.scene.layers.front().marks) {
    EXPECT_FALSE(mark.text.ends_with("…")) << mark.text;
    EXPECT_TRUE(!stays_framed || mark.text.size() < 2 || intersection(mark.rect, cells).empty()) << mark.text;
  }
}

void expect_a_whole_tour(base::Size size) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "title = 'Our museum'", size);
  const exhibit::Exhibit& exhibit = visitor.presenter().exhibit();
  std::vector<double> lit;
  double since_invitation = 0;

  for (std::size_t index = 0; index < exhibit.tour.scene_count(); ++index) {
    const exhibit::ScenePlayer& player = *exhibit.tour.playing().present;
    SCOPED_TRACE(player.prepared().source->name);
    visitor.wait(1.5);
    const bool invites = visitor.reads("OUR MUSEUM");
    EXPECT_TRUE(invites || index > 0);
    since_invitation += 1.5;
    for (; exhibit.tour.playing().present->prepared().index == index; visitor.wait(0.5)) {
      since_invitation = invites ? 0 : since_invitation + 0.5;
      ASSERT_LT(since_invitation, 65);

      const base::Frame picture = visitor.presenter().frame();
      expect_in_full_view(player, picture);
      lit.push_back(tiles_lit(picture));
    }
  }
  std::ranges::sort(lit);
  std::cout << "median share of tiles lit: " << lit[lit.size() / 2] << '\n';
  EXPECT_GE(lit[lit.size() / 2], 0.5);

  EXPECT_EQ(visitor["scene"]["number"], 1);
}

TEST(WholeTour, FillsTheScreenKeepsInvitingAndStartsAgain) { expect_a_whole_tour({1920, 1080}); }

TEST(Tour, AZoomOutEndsOnAllOfItsPattern) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder, "tour.scene = [{preset = 'breeder', camera = 'zoom out', seconds = 8}]",
                      {640, 360});
  const double first_pitch = visitor["cell_size"];
  visitor.wait(7.9);
  const exhibit::Simulation& shown = visitor.presenter().exhibit().cells_on_screen();
  EXPECT_TRUE(shown.camera.in_sight().contains(shown.board().bounds()));
  EXPECT_GT(first_pitch, 4 * visitor["cell_size"].get<double>());
}

TEST(WholeTour, DoesSoInPortrait) { expect_a_whole_tour({800, 1360}); }

TEST(Tour, ASceneEndsEarlyOnlyIfItDiesOrSettlesIntoSomethingElse) {
  const Folder folder;
  folder.write("dies.rle", "2o!");
  folder.write("blinks.rle", "3o!");
  folder.write("collides.rle", "bo$2bo$3o120$121b2o$121b2o!");
  ModeVisitor visitor(Mode::attract, folder, R"(
    [tour]
    scene_seconds = 12
    scene = [{file = "dies.rle"}, {file = "blinks.rle", seconds = 99}, {preset = "r-pentomino", speed = 400},
             {preset = "r-pentomino", speed = 400, ends_on_settling = false}, {file = "collides.rle", speed = 90}])",
                      {480, 270});
  EXPECT_LT(finish_scene(visitor), 2);
  EXPECT_NEAR(finish_scene(visitor), 12, 0.1);
  EXPECT_NEAR(finish_scene(visitor), 5, 1);  // it settles after 2.8 s
  EXPECT_NEAR(finish_scene(visitor), 12, 0.1);
  EXPECT_GT(finish_scene(visitor), 6);  // the glider arrives after 5.3 s
}

TEST(Tour, ASpaceshipIsFollowedWithoutBeingAsked) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder, "tour.scene = [{preset = 'glider', speed = 30}]");
  visitor.wait(28);
  EXPECT_TRUE(rect_of(visitor["board"]).contains(visitor.pixel_of(visitor.cells().bounds().center())));
}

TEST(Tour, ASceneThatWouldTakeForeverToRehearseStartsAllTheSame) {
  const Folder folder;
  folder.write("boom.rle", "x = 4, y = 2, rule = B2/S\n2obo$b3o!");
  const ModeVisitor visitor(Mode::attract, folder, "tour.scene = [{file = 'boom.rle', speed = 1000000}]");
  EXPECT_EQ(visitor["rule"], "B2/S");
}

TEST(Tour, ScenesCrossFade) {
  const Folder folder;
  ModeVisitor visitor(Mode::attract, folder);
  finish_scene(visitor);
  visitor.wait(0.45);
  EXPECT_NEAR(visitor.presenter().frame().leaving_opacity, 0.5, 0.05);
  visitor.wait(1);
  EXPECT_FALSE(visitor.presenter().frame().leaving);
  EXPECT_TRUE(visitor.reads("Touch to play"));
}

TEST(Tour, AnyPressHandsOverThatVeryPatternWithoutPainting) {
  const char* const whole_hand =
      "touch 0 down 300 300\ntouch 1 down 100 660\ntouch 1 up 100 660\ntouch 2 down 340 310\nwait 1\n"
      "touch 0 move 400 400\ntouch 2 move 500 300\ntouch 0 up 400 400\ntouch 2 up 500 300";
  for (const char* press :
       {"key c", "key escape", "click 300 300", "click 300 300\nwait 0.2\nclick 300 300",
        "down 300 300\nwait 1\nmove 500 400\nup 500 400", whole_hand, "click 100 660\nwait 0.2\nclick 104 657"}) {
    SCOPED_TRACE(press);
    const Folder folder;
    ModeVisitor visitor(Mode::attract, folder, opens_lab + "tour.scene = [{preset = 'gosper-glider-gun', speed = 30}]");
    visitor.play("wait 2\nmove 10 10");
    ASSERT_EQ(visitor["screen"], "tour");
    const life::Pattern shown = visitor.cells();
    visitor.play(press);
    EXPECT_EQ(visitor["screen"], "lab");
    EXPECT_EQ(visitor["generation"], 60);
    EXPECT_EQ(visitor["preset"], "gosper-glider-gun");
    EXPECT_EQ(visitor.cells(), shown);
  }
}

TEST(Tour, ASceneWhoseFileHasGoneIsSkippedAndLoggedOnce) {
  const Folder folder;
  const std::string file = folder.write("ours.rle", "3o!");
  ModeVisitor visitor(Mode::attract, folder, R"(tour = {scene_seconds = 2, scene = [
    {file = "ours.rle", title = "Ours {0}", caption = "100%s\u0007"}, {preset = "block"}, {preset = "boat"}]})");
  visitor.wait(1.5);
  EXPECT_TRUE(visitor.reads("Ours {0} 100%s"));
  std::filesystem::remove(file);
  for (const char* next : {"block", "boat", "block", "boat", "block"}) {
    finish_scene(visitor);
    EXPECT_EQ(visitor["preset"], next);
  }
  EXPECT_THAT(visitor.log(), HasSubstr("scene 1 is skipped: " + file));
  EXPECT_EQ(std::ranges::count(visitor.log(), '\n'), 1);
}

TEST(Tour, WithNoSceneLeftTheBuiltInOnesPlay) {
  const Folder folder;
  folder.write("empty.rle", "x = 0, y = 0\n!");
  const ModeVisitor visitor(Mode::attract, folder, "tour.scene = [{file = 'gone.rle'}, {file = 'empty.rle'}]");
  EXPECT_EQ(visitor["scene"]["title"], "Can three rules make something alive?");
}

TEST(ReducedMotion, StopsCameraMovesDriftAndReveals) {
  const auto what_moves = [](std::string_view setting) {
    const Folder folder;
    ModeVisitor visitor(Mode::desk, folder,
                        std::string(setting) + "\ntour.scene = [{preset = 'glider', camera = 'follow'}]");
    std::string moves = visitor.reads("Enter the lab") ? "" : "reveal ";
    visitor.play("key enter\nwait 1\nkey i\nwait 0.02");
    if (visitor.presenter().frame().scene.field.pitch != visitor["cell_size"]) moves += "glide ";
    visitor.play("key shift+t\nwait 1");
    const Json before = visitor.state();
    const base::Point light = visitor.presenter().frame().scene.backdrop.first.center;
    visitor.wait(25);
    if (visitor["origin"] != before["origin"]) moves += "camera ";
    if (visitor["widgets"] != before["widgets"]) moves += "wander ";
    if (visitor.presenter().frame().scene.backdrop.first.center != light) moves += "drift";
    return moves;
  };
  EXPECT_EQ(what_moves(""), "reveal glide camera wander drift");
  EXPECT_EQ(what_moves("display.reduced_motion = true"), "");
}

TEST(Ambient, IsASoupWithNoControlsThatGivesWayAfter90Generations) {
  const Folder folder;
  ModeVisitor visitor(Mode::ambient, folder, "", {900, 450});
  EXPECT_EQ(visitor["grid"], Json({100, 50}));
  EXPECT_EQ(visitor["edges"], "wrap");
  EXPECT_NEAR(visitor["population"], 1400, 100);
  const base::CellField field = visitor.presenter().frame().scene.field;
  EXPECT_EQ(field.pitch * field.style.gap, 1.5F);
  EXPECT_EQ(field.style.newborn, base::Color::hex(0x5b5bf7));
  visitor.play("key enter\nkey c\nkey f1\nkey ctrl+o\nclick 50 50\npaste 3o!\nwait 8.8");
  EXPECT_EQ(visitor["generation"], 80);
  EXPECT_EQ(visitor["widgets"], Json::object());
  visitor.wait(1.5);
  EXPECT_EQ(visitor["generation"], 3);
  EXPECT_GT(visitor.presenter().frame().leaving_opacity, 0.2);
  visitor.play("size 450 900");
  EXPECT_EQ((Json{visitor["grid"], visitor["generation"]}), (Json{{100, 50}, 3})) << "it runs on";
  visitor.wait(10);
  EXPECT_EQ(visitor["grid"], Json({50, 100}));
}

TEST(Ambient, WithNoCountItWaitsForTheSoupToSettle) {
  const Folder folder;
  ModeVisitor visitor(Mode::ambient, folder, "ambient = {generations = 0, step_ms = 5}", {360, 360});
  const exhibit::Board soup = visitor.presenter().exhibit().cells_on_screen().board();
  life::Generation last = 0;
  for (; visitor["generation"] >= last && last < 20'000; visitor.wait(0.1)) last = visitor["generation"];
  EXPECT_EQ(soup.advanced(last).population(), soup.advanced(last + 600).population());
  ASSERT_GT(last, 700U);
  EXPECT_NE(soup.advanced(last - 700).population(), soup.advanced(last - 100).population());
}

TEST(Ambient, APresetOrAFileReplacesTheSoup) {
  const Folder folder;
  const std::string journal = folder.write("j", "state");
  EXPECT_EQ(command({"replay", journal, "--ambient", "--preset", "Pulsar"}).json()["population"], 48);
  const Json far =
      command({"replay", journal, folder.write("p.rle", "#CXRLE Pos=9000,0\nx = 3, y = 1\n3o!"), "--ambient"}).json();
  EXPECT_EQ(far["population"], 3);
  EXPECT_EQ(far["edges"], "wrap");
  EXPECT_EQ(command({"replay", journal, "--ambient", "--preset", "breeder"}).json()["population"], 4060);
  const ModeVisitor visitor(Mode::ambient, folder, "ambient.file = 'gone.rle'");
  EXPECT_GT(visitor["population"], 2000);
  EXPECT_THAT(visitor.log(), HasSubstr("gone.rle"));
}

}  // namespace
}  // namespace vivarium::tests
