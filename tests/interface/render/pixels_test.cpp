#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "host/platform/window.h"
#include "interface/render/gl.h"
#include "interface/render/renderer.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using base::Point;
using render::Picture;
using render::Pixel;

Pixel pixel_at(const Picture& picture, Point at) {
  const int index = static_cast<int>(at.y) * picture.size.width + static_cast<int>(at.x);
  return picture.pixels.at(static_cast<std::size_t>(index));
}

// The parameter says whether the driver is made to offer too old an OpenGL, which leaves only ES.
class Pixels : public testing::TestWithParam<bool> {
 protected:
  static platform::WindowOptions driver() {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("MESA_GL_VERSION_OVERRIDE", GetParam() ? "3.1" : "3.3", 1);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
    return {.size = base::Size{1, 1}, .unseen = true};
  }

  // The driver reads its settings only once, so each test needs a process of its own, as ctest gives it.
  void SetUp() override { ASSERT_EQ(epoxy_is_desktop_gl(), !GetParam()); }

  Picture photo() { return renderer.photograph(visitor.presenter().frame()); }
  Pixel at(life::Cell cell) { return pixel_at(photo(), visitor.pixel_of(cell)); }
  void draw(std::initializer_list<life::Cell> way) {
    visitor.click("clear");
    visitor.drag(way);
    visitor.play("move 0 0\nwait 1");
  }

  LabVisitor visitor{{1280, 720}};
  platform::Window window{driver()};
  render::Renderer renderer{visitor.fonts()};
};

TEST_P(Pixels, ACellIsCyanWithRoundCornersAndItsGlowFallsOffOutside) {
  draw({{0, 0}});
  const Picture picture = photo();
  const Point center = visitor.pixel_of({0, 0});
  const float pitch = visitor["cell_size"];
  const auto blue = [&](float x, float y) { return int{pixel_at(picture, center + Point{x, y} * pitch).b}; };
  EXPECT_NEAR(pixel_at(picture, center).r, 0x3b, 3);
  EXPECT_NEAR(pixel_at(picture, center).g, 0xe8, 3);
  EXPECT_GT(blue(0.36F, 0), 230);
  EXPECT_LT(blue(0.42F, 0.42F), 120);
  EXPECT_LT(blue(0.7F, 0), 100);
  EXPECT_GT(blue(0.7F, 0), blue(1.3F, 0) + 2);
  EXPECT_GT(blue(1.3F, 0), blue(3, 0) + 2);
  EXPECT_NEAR(blue(4, 0), blue(6, 0), 2);
  EXPECT_GT(blue(4.5F, 0), blue(4, 0) + 6) << "no grid line";
}

TEST_P(Pixels, TrailsFadeWhilePaused) {
  draw({{0, 0}});
  visitor.play("key n\nwait 1");
  EXPECT_GT(at({0, 0}).b, at({3, 3}).b + 40);
  visitor.wait(2.5);
  EXPECT_NEAR(at({0, 0}).b, at({3, 3}).b, 4);
}

TEST_P(Pixels, TheNewbornEaseInGreenAndTheDeadLeaveATrail) {
  draw({{-1, 0}, {1, 0}});
  const Pixel empty = at({5, 5});
  visitor.play("key n\nwait 0.1");
  EXPECT_THAT(at({0, 1}).g, testing::AllOf(testing::Gt(70), testing::Lt(200)));
  visitor.wait(1);
  EXPECT_NEAR(at({0, 1}).r, 0xb6, 8);
  EXPECT_GT(at({0, 0}).b, 240);
  const Pixel trail = at({1, 0});
  EXPECT_GT(trail.b, empty.b + 50);
  EXPECT_LT(trail.g, 120);
}

TEST_P(Pixels, WhatIsAboutToChangeAndWhatDiffersAreToldByShape) {
  draw({{-1, 0}, {1, 0}});
  const auto green = [&](life::Cell cell, float x, float y) {
    return int{pixel_at(photo(), visitor.pixel_of(cell) + Point{x, y} * visitor["cell_size"].get<float>()).g};
  };
  visitor.key("h");
  EXPECT_LT(green({1, 0}, 0.1F, 0.1F), green({1, 0}, 0.25F, 0) - 100) << "no cross";
  EXPECT_GT(green({0, 1}, 0.2F, 0), green({0, 1}, 0, 0) + 80) << "no ring";
  EXPECT_GT(green({0, 0}, 0, 0), 200);

  visitor.key("j");
  visitor.point("click", life::Cell{1, 0});
  visitor.play("key space\nmove 0 0\nwait 1");
  EXPECT_LT(green({0, 0}, 0, 0), 150) << "what both share is not quiet";
  const Pixel rim = pixel_at(photo(), visitor.pixel_of({1, 0}) + Point{0.35F * visitor["cell_size"].get<float>(), 0});
  EXPECT_GT(rim.r, std::max<int>(rim.g, at({1, 0}).r) + 80) << "no rosy outline";
  visitor.point("click", life::Cell{3, 0});
  visitor.play("key space\nmove 0 0\nwait 1");
  EXPECT_GT(at({3, 0}).g, 230);
}

TEST_P(Pixels, AFadeBetweenScreensPassesThroughItsMiddle) {
  const Point on_start = visitor.rect("start").corner() + Point{20, 20};
  const int lit = pixel_at(photo(), on_start).g;
  visitor.play("key escape\nwait 0.25");
  base::Frame fading = visitor.presenter().frame();
  const int halfway = pixel_at(renderer.photograph(fading), on_start).g;
  fading.leaving.reset();
  const int hero = pixel_at(renderer.photograph(fading), on_start).g;
  ASSERT_GT(std::abs(lit - hero), 40);
  EXPECT_NEAR(halfway, (lit + hero) / 2.0, 6);
}

TEST_P(Pixels, TheBackdropIsADitheredGradient) {
  const Picture picture = photo();
  EXPECT_GT(pixel_at(picture, {1275, 715}).b, pixel_at(picture, {1275, 5}).b + 20);
  int changes = 0;
  for (int y = 300; y < 400; ++y) {
    const Point at{4, static_cast<float>(y)};
    changes += pixel_at(picture, at) == pixel_at(picture, at + Point{0, 1}) ? 0 : 1;
  }
  EXPECT_GT(changes, 40) << "it lies in bands";
}

TEST_P(Pixels, AButtonShowsEachOfItsStates) {
  const base::Rect step = visitor.rect("step");
  std::set<int> looks;
  const auto look = [&] {
    visitor.wait(0.3);
    const Picture picture = photo();
    int light = 0;
    for (int x = -6; x < 60; ++x) light += pixel_at(picture, {step.x + static_cast<float>(x), step.center().y}).g;
    looks.insert(light / 20);
  };
  look();
  visitor.point("move", step.center());
  look();
  visitor.point("down", step.center());
  look();
  visitor.play("up 0 0\nkey tab\nkey tab\nkey tab");
  look();
  visitor.play("click start\nmove 0 0");
  look();
  EXPECT_EQ(looks.size(), 5U);
}

TEST_P(Pixels, ATurnedScreenGetsThePictureTurnedClockwise) {
  base::Frame frame{.size = {40, 20}};
  frame.scene.layers = {
      {.shapes = {
           {.rect = {0, 0, 10, 10}, .fill = ui::theme::text, .fill_end = ui::theme::text, .clip = {0, 0, 40, 20}}}}};
  for (const auto& [turns, corner] : {std::pair{1, Point{15, 5}}, {2, Point{35, 15}}, {3, Point{5, 35}}})
    EXPECT_GT(pixel_at(renderer.photograph(frame, turns), corner).g, 200) << turns;
}

// Against the brightest pixel that lies behind any of it. Disabled controls are exempt, and they alone are faded.
void expect_contrast(Visitor& visitor, render::Renderer& renderer) {
  base::Frame frame = visitor.presenter().frame();
  const auto top = std::ranges::find_if(frame.scene.layers.rbegin(), frame.scene.layers.rend(),
                                        [](const base::Layer& layer) { return !layer.marks.empty(); });
  ASSERT_NE(top, frame.scene.layers.rend());
  const std::vector<base::Mark> marks = std::exchange(top->marks, {});
  const Picture behind = renderer.photograph(frame);
  for (const base::Mark& mark : marks) {
    if (mark.text.empty() || mark.color.a == ui::theme::disabled_opacity) continue;
    const base::Rect area = intersection(intersection(mark.rect, mark.clip), base::Rect::of(frame.size));
    float worst = 21;
    for (int at = 0; at < static_cast<int>(area.w * area.h); at += 7) {
      const auto [y, x] = std::div(at, static_cast<int>(area.w));
      const Pixel pixel = pixel_at(behind, area.corner() + Point{static_cast<float>(x), static_cast<float>(y)});
      const auto ground = base::Color::hex(std::uint32_t{pixel.r} << 16U | std::uint32_t{pixel.g} << 8U | pixel.b);
      const float text = luminance(mix(ground, {mark.color.r, mark.color.g, mark.color.b, 1}, mark.color.a)) + 0.05F;
      worst = std::min(worst, std::max(text / (luminance(ground) + 0.05F), (luminance(ground) + 0.05F) / text));
    }
    EXPECT_GE(worst, 4.5) << mark.text;
  }
}

TEST_P(Pixels, TextKeepsAContrastOf4Point5InAnyAllowedColors) {
  const Folder folder;
  folder.write(
      "full.rle", "x = 300, y = 1, rule = B3/S012345678:T300,200\n" + [] {
        std::string rows;
        for (int row = 0; row < 200; ++row) rows += "300o$";
        return rows;
      }() + "!");
  const std::string settings =
      std::string(GetParam() ? "colors = {background = '#1c1c1c', live = '#9c9c9c', newborn = '#fff', trail = '#fff'}\n"
                             : "") +
      "tour.scene = [{file = 'full.rle', camera = 'zoom out', label = 'A', caption = 'Words over cells'}]";
  for (const auto& [mode, lines] : std::vector<std::pair<exhibit::Mode, std::vector<std::string>>>{
           {exhibit::Mode::desk,
            {"wait 2", "key enter", "key r\nkey i\nkey i\nkey p", "key f2", "key ctrl+f", "key escape\nkey shift+l",
             "key f1"}},
           {exhibit::Mode::kiosk, {"wait 1", "key c\nkey l\nwait 91", "key ctrl+shift+q"}}}) {
    ModeVisitor other(mode, folder, settings);
    for (const std::string& line : lines) {
      SCOPED_TRACE(line);
      other.play(line + "\nwait 1");
      expect_contrast(other, renderer);
    }
  }
}

TEST_P(Pixels, AClosedKioskIsBlackAndTheBackdropHasItsColors) {
  const Folder folder;
  ModeVisitor kiosk(exhibit::Mode::kiosk, folder, "kiosk.hours = '9:00-10:00'");
  kiosk.wait(1);
  EXPECT_THAT(renderer.photograph(kiosk.presenter().frame()).pixels, testing::Each(Pixel{0, 0, 0, 255}));

  ModeVisitor ambient(exhibit::Mode::ambient, folder, "ambient.preset = 'block'");
  const Picture picture = renderer.photograph(ambient.presenter().frame());
  EXPECT_EQ(pixel_at(picture, {5, 5}), (Pixel{0x0d, 0x0d, 0x12, 255}));
  EXPECT_NEAR(pixel_at(picture, ambient.pixel_of({0, 0})).g, 0x5b, 2);
  EXPECT_NEAR(pixel_at(picture, ambient.pixel_of({0, 0})).b, 0xf7, 2);
}

INSTANTIATE_TEST_SUITE_P(Render, Pixels, testing::Bool(), [](const auto& es) { return es.param ? "ES" : "Core"; });

}  // namespace
}  // namespace vivarium::tests
