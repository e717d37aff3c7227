// The ambient mode: no controls, and one color or else the tour's.
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {

namespace {

base::ScreenImage ambient_scenery(const Page& page) {
  const exhibit::Settings::Ambient& settings = page.exhibit.settings().ambient;
  base::ScreenImage scene{
      backdrop(page), cell_field(page, page.item_of(page.exhibit.ambient.playing()).simulation), {}};
  if (settings.like_the_tour) return scene;
  scene.backdrop = {settings.background, settings.background};
  base::CellStyle& style = scene.field.style;
  style.live = style.newborn = settings.color;
  style.trail = settings.color.faded(0.12F);
  style.lines = {};
  style.gap = settings.gap / settings.cell_size;
  style.glow /= 2;
  return scene;
}

}  // namespace

constexpr ScreenLook ambient_look{
    .place = [](const Page& page) { return exhibit::Placement{{page.pixels(), {}, page.density}}; },
    .scenery = ambient_scenery};

}  // namespace vivarium::screens
