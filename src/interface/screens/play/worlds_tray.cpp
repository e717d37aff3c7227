// The worlds, each with a picture that runs.
#include "interface/screens/play/play_parts.h"

namespace vivarium::screens {
namespace {

// It goes forward for a while, and then begins again. It is slow enough never to flash.
void world_picture(const Page& page, Rect area, const exhibit::World& world, ui::Color color) {
  constexpr base::Ticks between_phases{12};
  constexpr float least_with_gaps = 4;
  if (!page.canvas.shows(area)) return;
  const std::vector<exhibit::CellWindow>& phases = world.phases();
  const bool moves = !page.exhibit.accessibility().reduced_motion;
  const auto count =
      moves ? static_cast<std::size_t>(page.exhibit.motion.uptime() / between_phases) : phases.size() / 2;
  const exhibit::CellWindow& phase = phases[count % phases.size()];
  const life::Box all = phase.window.blocks;
  const Rect room = page.canvas.to_pixels(area).inset(3);
  const Rect cells = exhibit::View().pixels_of(all);
  const float pitch = std::max(std::ceil(std::max(room.w / cells.w, room.h / cells.h)), 1.F);
  const float gap = pitch < least_with_gaps ? 0 : 1;
  const Rect picture = Rect::around(room.center(), cells.w * pitch, cells.h * pitch);
  const std::vector<std::uint8_t>& states = phase.states.empty() ? phase.shares : phase.states;
  for (std::size_t index = 0, end = 1; index < states.size(); index = end++) {
    if (states[index] == 0) continue;
    const auto [y, x] = std::div(static_cast<life::Coord>(index), all.width);
    while (gap == 0 && end % static_cast<std::size_t>(all.width) != 0 && states[end] == states[index]) ++end;
    const Rect run{std::round(picture.x) + static_cast<float>(x) * pitch,
                   std::round(picture.y) + static_cast<float>(y) * pitch, static_cast<float>(end - index) * pitch - gap,
                   pitch - gap};
    if (const Rect shown = intersection(run, room); !shown.empty())
      page.canvas.box(page.canvas.to_units(shown), {.fill = phase.color_at(index, color)});
  }
}

std::vector<Tile> world_tiles(const Page& page, const exhibit::WorldList& worlds) {
  const exhibit::World& present = page.exhibit.play().world();
  std::vector<Tile> tiles;
  for (const exhibit::SharedWorld& world : worlds) {
    const ui::Color color =
        world->colors.empty() ? page.canvas.palette().hues.at(tiles.size() % base::hue_count) : world->colors.front();
    tiles.push_back({widget_id(*world), page.words.say(world->name, ""), world->id == present.id,
                     [&page, world, color](Rect area) { world_picture(page, area, *world, color); },
                     [&page, world](const ui::Response& response) {
                       if (response.clicked) page.request(command::choose_world(world));
                     }});
  }
  return tiles;
}

}  // namespace

void worlds_body(const Page& page, Rect& rest) {
  tile_rows(page, rest, world_tiles(page, worlds_on_offer(page.exhibit)));
}

void worlds_tray(const Page& page) {
  const exhibit::WorldList worlds = worlds_on_offer(page.exhibit);
  tile_tray(page, world_tiles(page, worlds), [&](std::optional<std::size_t> tile) {
    return page.words.say((tile ? *worlds[*tile] : page.exhibit.play().world()).line, "");
  });
}

}  // namespace vivarium::screens
