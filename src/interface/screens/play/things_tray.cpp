// What lies behind Try this: the world's creatures, a name and a match.
#include "exhibit/board/state_colors.h"
#include "interface/screens/play/play_parts.h"

namespace vivarium::screens {
namespace {

void creature_picture(const Page& page, Rect area, const exhibit::Creature& creature) {
  const exhibit::World& world = page.exhibit.play().world();
  const std::vector<ui::Color> colors = world.colors.empty() ? exhibit::state_colors(world.rule) : world.colors;
  const ui::Color live = colors.empty() ? page.canvas.palette().live : colors.front();
  const life::Box box = analysis::bounds_of(places_of(creature.cells));
  const Rect size = exhibit::View().pixels_of(box);
  const Rect room = page.canvas.to_pixels(area.inset(8 * visitor_unit(page)));
  const auto pitch = static_cast<float>(exhibit::Fit{size.w, size.h, room.h / 7, 1}.pitch_in(room));
  const Rect all = Rect::around(room.center(), size.w * pitch, size.h * pitch);
  const float side = pitch < 4 ? std::max(pitch, 1.F) : pitch - 1;
  for (const auto [at, state] : creature.cells) {
    const Rect cell{std::round(all.x) + static_cast<float>(at.x - box.x) * pitch,
                    std::round(all.y) + static_cast<float>(at.y - box.y) * pitch, side, side};
    page.canvas.box(page.canvas.to_units(cell), {.fill = world.rule.states() > 2 ? colors.at(state) : live});
  }
}

Tile creature_tile(const Page& page, const exhibit::Creature& creature) {
  const auto respond = [&page, &creature](const ui::Response& response) {
    const auto& gesture = response.gesture;
    if (response.clicked) {
      page.request(command::offer_creature(creature, gesture ? std::optional(gesture->pointer.id) : std::nullopt));
    } else if (gesture && gesture->held && !page.is_phone) {
      page.request(command::drag_creature(creature, gesture->pointer));
    }
  };
  return {widget_id(creature), page.words.say(creature.name, ""), false,
          [&page, &creature](Rect area) { creature_picture(page, area, creature); }, respond};
}

Tile control_tile(const Page& page, Control control, const base::Icon& icon, ui::Color color) {
  const auto draw = [&page, &icon, color](Rect area) {
    page.canvas.box(area, {color.faded(0.12F), {}, 12 * visitor_unit(page)});
    page.canvas.icon(Rect::around(area.center(), 0.56F * area.h, 0.56F * area.h), icon, color);
  };
  return {std::string(info(control).id), label_of(control, page.words), false, draw,
          [&page, control](const ui::Response& response) {
            if (response.clicked) page.request(control);
          }};
}

std::vector<Tile> thing_tiles(const Page& page) {
  std::vector<Tile> tiles;
  if (page.offers(Control::creatures)) {
    for (const exhibit::Creature* creature : creatures_in(page.exhibit.play().world(), page.exhibit.settings()))
      tiles.push_back(creature_tile(page, *creature));
  }
  const auto& hues = page.canvas.palette().hues;
  if (page.offers(Control::name)) tiles.push_back(control_tile(page, Control::name, ui::icons().letters, hues[1]));
  if (page.offers(Control::match)) tiles.push_back(control_tile(page, Control::match, ui::icons().trophy, hues[2]));
  return tiles;
}

}  // namespace

void things_body(const Page& page, Rect& rest) { tile_rows(page, rest, thing_tiles(page)); }

void things_tray(const Page& page) {
  const std::vector<Tile> tiles = thing_tiles(page);
  if (tiles.empty()) return;  // the world has just changed
  tile_tray(page, tiles, [&](std::optional<std::size_t> tile) {
    const std::string& id = tiles[tile.value_or(0)].id;
    return page.words["things." + id.substr(0, id.find('.'))];
  });
}

}  // namespace vivarium::screens
