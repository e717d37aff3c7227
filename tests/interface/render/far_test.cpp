// Cells of only a pixel or so.
#include <numeric>

#include "base/assets.h"
#include "host/services/offscreen_renderer.h"
#include "interface/render/gl.h"
#include "interface/screens/scenery.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class FarPixels : public testing::Test {
 protected:
  static constexpr int side = 200;

  // Down a column, through rows of which every `period`-th is alive.
  std::vector<float> column(float pitch, float offset, int period, const exhibit::Settings& settings,
                            bool only_glow = false) {
    const screens::Lighting lighting{settings, {0, 0, side, side}};
    base::ScreenImage image{{}, cell_field(lighting, {}, {.pitch = pitch, .x = -60, .y = offset - 60}), {}};
    image.field.size = {400, 400};
    for (int y = 0; y < 400; ++y)
      image.field.cells.insert(image.field.cells.end(), 400,
                               {.presence = static_cast<std::uint8_t>(y % period == 0 ? 255 : 0)});
    const render::Picture picture = offscreen.renderer.photograph({{side, side}, image, {}});
    std::vector<float> lights;
    for (std::size_t y = 0; y < side; ++y) {
      const render::Pixel pixel = picture.pixels.at(y * side + side / 2);
      if (!only_glow || pixel.g < 60)
        lights.push_back(only_glow ? static_cast<float>(pixel.g) : luminance(base::Color::hex(pixel.g * 0x10101U)));
    }
    return lights;
  }

  render::Fonts fonts;
  services::OffscreenRenderer offscreen{fonts};
};

TEST_F(FarPixels, ALoneRowIsAsBrightWhereverItLies) {
  exhibit::Settings settings;
  settings.display.glow = 0;
  for (const float pitch : {1.F, 1.38F, 2.3F, 3.6F}) {
    std::vector<float> sums;
    for (const float offset : {0.F, 0.2F, 0.5F, 0.7F}) {
      const std::vector<float> lights = column(pitch, offset, static_cast<int>(160 / pitch), settings);
      sums.push_back(std::accumulate(lights.begin(), lights.end(), 0.F));
    }
    EXPECT_GT(std::ranges::min(sums), 0.5F);
    EXPECT_LT(std::ranges::max(sums) / std::ranges::min(sums), 1.12F) << pitch;
  }
}

TEST_F(FarPixels, TheGlowOfFineStripesHasNoBands) {
  const std::vector<float> glow = column(1.1F, 0, 6, {}, true);
  ASSERT_GT(glow.size(), 100U);
  EXPECT_GT(std::ranges::min(glow), 3);
  EXPECT_LE(std::ranges::max(glow) - std::ranges::min(glow), 4);
}

TEST_F(FarPixels, AGapWiderThanItsCellStaysDark) {
  const Folder folder;
  std::string solid;
  for (int row = 0; row < 20; ++row) solid += "20o$";
  folder.write("p.rle", solid + "!");
  ModeVisitor visitor(
      exhibit::Mode::ambient, folder,
      "display.glow = 0\nambient = {file = 'p.rle', cell_size = 4, gap = 3, step_ms = 60000, color = '#ffffff'}",
      {200, 200});
  visitor.wait(1);
  const render::Picture picture = offscreen.renderer.photograph(visitor.presenter().frame());
  // A cell of one pixel is shared among four at most.
  const auto lit = std::ranges::count_if(picture.pixels, [](render::Pixel pixel) { return pixel.g > 40; });
  EXPECT_TRUE(lit >= 400 && lit <= 1600) << lit;
  EXPECT_EQ(std::ranges::count_if(picture.pixels, [](render::Pixel pixel) { return pixel.g < 8; }), 0);
}

TEST(Shaders, KeepClearOfWhatSomeDriversRefuse) {
  EXPECT_THAT(render::shader_preamble(true), testing::Not(testing::HasSubstr("sampler")));
  for (const auto& [path, text] : base::assets::all()) {
    EXPECT_FALSE(path.starts_with("shaders/") && text.find("\nflat ") != std::string_view::npos) << path;
  }
}

TEST_F(FarPixels, StripesOfOneCellShowInTheLab) {
  std::string stripes;
  for (int row = 0; row < 150; ++row) stripes += "300o2$";
  LabVisitor visitor;
  visitor.play("paste " + stripes + "!\nwait 1");
  ASSERT_NEAR(visitor["cell_size"], 1.4, 0.1);
  const render::Picture picture = offscreen.renderer.photograph(visitor.presenter().frame());
  const base::Point middle = visitor.pixel_of({0, 0});
  int dark = 0;
  for (int y = -100; y < 100; ++y)
    dark += picture.pixels
                        .at(static_cast<std::size_t>((middle.y + static_cast<float>(y))) * 1920 +
                            static_cast<std::size_t>(middle.x))
                        .g < 170
                ? 1
                : 0;
  EXPECT_NEAR(dark, 90, 25);
}

}  // namespace
}  // namespace vivarium::tests
