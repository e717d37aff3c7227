// The flash guard decides by a model of the cell shaders. If they change, this says whether the model must too.
#include <gtest/gtest.h>

#include "exhibit/view/cell_model.h"
#include "host/services/offscreen_renderer.h"
#include "interface/screens/scenery.h"

namespace vivarium::tests {
namespace {

// A row of lone cells with these looks, as the exhibit draws them in the brightest colors.
class CellModelPixels : public testing::Test {
 protected:
  static constexpr int pitch = 40;

  // Along the middle of the row.
  std::vector<float> luminances(const std::vector<base::CellLook>& looks) {
    exhibit::Settings settings;
    settings.colors.live = settings.colors.newborn = base::Color::hex(0xffffff);
    const base::Size size{3 * pitch * static_cast<int>(looks.size()), pitch};
    const screens::Lighting lighting{settings, base::Rect::of(size)};
    base::ScreenImage image{screens::backdrop(lighting), cell_field(lighting, {}, {.pitch = pitch}), {}};
    image.field.size = {size.width / pitch, 1};
    for (const base::CellLook look : looks) image.field.cells.insert(image.field.cells.end(), {{}, look, {}});
    const render::Picture picture = offscreen.renderer.photograph({size, image, {}});
    std::vector<float> row;
    for (const render::Pixel pixel :
         std::span(picture.pixels).subspan(picture.pixels.size() / 2, picture.pixels.size() / pitch))
      row.push_back(luminance(base::Color::hex(pixel.r * 0x10000U + pixel.g * 0x100U + pixel.b)));
    return row;
  }

  render::Fonts fonts;
  services::OffscreenRenderer offscreen{fonts};
};

TEST_F(CellModelPixels, TheModelIsNearTheShaderAtEveryPresence) {
  for (const base::CellLook kind : {base::CellLook{}, {.youth = 255}, {.youth = 255, .trail = 255}, {.ghost = 255}}) {
    std::vector<base::CellLook> looks(16, kind);
    for (std::size_t step = 0; step < looks.size(); ++step) looks[step].presence = static_cast<std::uint8_t>(17 * step);
    const std::vector<float> row = luminances(looks);
    for (std::size_t step = 0; step < looks.size(); ++step) {
      const float drawn = row.at((2 * step + 1) * 3 * pitch / 2) - row.at(std::size_t{pitch} * 3 / 2);
      const float modeled = exhibit::modeled_luminance(looks[step]);
      // The meter turns at 0.08 where the standard does at 0.1, so the model may fall a fifth short, and no more.
      EXPECT_GE(modeled, 0.8F * drawn - 0.03F) << "presence " << 17 * step << ", youth " << int{kind.youth};
      EXPECT_LE(modeled, drawn + 0.06F) << "presence " << 17 * step << ", youth " << int{kind.youth};
    }
  }
}

TEST_F(CellModelPixels, TheModelsBodyIsWhereTheShaderIsBright) {
  const std::vector<float> row = luminances({{.presence = 255}});
  for (std::size_t x = 0; x < row.size(); ++x) {
    const bool inside = exhibit::modeled_body(pitch).contains({(static_cast<float>(x) + 0.5F) / pitch - 1, 0.5F});
    EXPECT_TRUE(inside ? row[x] > 0.8F : row[x] < 0.1F) << x << ": " << row[x];
  }
}

}  // namespace
}  // namespace vivarium::tests
