// What opens above Play's dock. None of it is modal: others go on drawing meanwhile.
#include "interface/screens/play/play_parts.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::screens {
namespace {

using exhibit::Sheet;

constexpr float tray_padding = 14;

// Gives its inside.
Rect tray(const Page& page, float width, float height) {
  const float unit = visitor_unit(page);
  const Rect below = dock_area(page);
  const float padding = tray_padding * unit;
  const Rect area = Rect::around({below.center().x, below.y - height / 2 - 2 * padding}, width, height).inset(-padding);
  page.ui.backdrop("tray", area);
  page.canvas.box(area, {theme::toolbar.fill, theme::border, 26 * unit});
  return area.inset(padding);
}

void tray_of(const Page& page, float width, const std::function<void(Rect&)>& contents) {
  Rect rest = tray(page, width, height_of(page, width, contents));
  contents(rest);
}

// It goes forward for a while, and then begins again. It is slow enough never to flash.
void world_picture(const Page& page, Rect area, const exhibit::World& world, ui::Color color) {
  constexpr base::Ticks between_phases{12};
  const bool moves = !page.exhibit.settings().display.accessibility.reduced_motion;
  const auto count =
      moves ? static_cast<std::size_t>(page.exhibit.motion.uptime() / between_phases) : world.phases.size() / 2;
  const exhibit::CellWindow& phase = world.phases[count % world.phases.size()];
  const life::Box all = phase.window.blocks;
  const Rect room = page.canvas.to_pixels(area);
  const Rect cells = exhibit::View().pixels_of(all);
  const float pitch = std::max(std::floor(std::max(room.w / cells.w, room.h / cells.h)), 2.F);
  const Rect picture = Rect::around(room.center(), cells.w * pitch, cells.h * pitch);
  page.canvas.box(area, {theme::well, {}, 12 * visitor_unit(page)});
  for (life::Coord index = 0; index < all.width * all.height; ++index) {
    const auto [y, x] = std::div(index, all.width);
    const Rect cell{std::round(picture.x) + static_cast<float>(x) * pitch,
                    std::round(picture.y) + static_cast<float>(y) * pitch, pitch - 1, pitch - 1};
    if (phase.shares[static_cast<std::size_t>(index)] != 0 && intersection(cell, room.inset(2)) == cell)
      page.canvas.box(page.canvas.to_units(cell), {color, {}, pitch * theme::cell_radius / page.canvas.scale()});
  }
}

void world_tile(const Page& page, Rect area, const exhibit::World& world, std::size_t index, float picture_height) {
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  const bool is_chosen = &world == &page.exhibit.play().world();
  const std::string& name = page.words[fmt::format("world.{}.name", world.id)];
  if (ui::card(page.ui, widget_id(world), area, name, is_chosen).clicked) page.request(command::choose_world(world));
  Rect rest = area.inset(12 * unit);
  world_picture(page, ui::cut_top(rest, picture_height, 8 * unit), world,
                page.canvas.palette().hues.at(index % base::hue_count));
  canvas.text(ui::cut_top(rest, 34 * unit), name,
              theme::heading.sized(25 * unit).in(is_chosen ? canvas.palette().live : theme::text));
  canvas.paragraph(rest, canvas.wrap(page.words[fmt::format("world.{}.line", world.id)],
                                     theme::caption.sized(21 * unit), rest.w, canvas.text_zoom() > 1 ? 5 : 3));
}

void undo_tray(const Page& page) {
  const float unit = visitor_unit(page);
  ui::Button button = button_for(page, Control::undo_play, Emphasis::quiet, &ui::icons().undo);
  button.style = theme::for_visitors.sized(23 * unit);
  const Rect area = tray(page, button_width(page.canvas, button, 44 * unit), 64 * unit);
  control_button(page, area.inset(-8 * unit), Control::undo_play, button);
  const float left = base::Seconds(page.exhibit.play().undo_offer_left()) / exhibit::Play::undo_offer;
  ui::progress_bar(page.canvas, {area.x + 16 * unit, area.bottom(), area.w - 32 * unit, 4 * unit}, 0, left);
}

}  // namespace

void worlds_tray(const Page& page) {
  const float unit = visitor_unit(page);
  const float gap = 12 * unit;
  const std::vector<const exhibit::World*> worlds = worlds_in(page.exhibit.settings());
  const std::size_t count = worlds.size();
  const float room = page.area.w - 4 * tray_padding * unit;
  const std::size_t rows = room >= static_cast<float>(count) * 210 * unit * page.canvas.text_zoom() ? 1 : 2;
  const std::size_t across = (count + rows - 1) / rows;
  const float width = std::min((room + gap) / static_cast<float>(across) - gap, 290 * unit * page.canvas.text_zoom());
  const float words = 148 * unit * page.canvas.text_zoom();
  const float height =
      std::min(0.62F * width + words, (dock_area(page).y - 6 * tray_padding * unit) / static_cast<float>(rows));
  Rect rest =
      tray(page, static_cast<float>(across) * (width + gap) - gap, static_cast<float>(rows) * (height + gap) - gap);
  Rect row;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % across == 0) row = ui::cut_top(rest, height, gap);
    world_tile(page, ui::cut_left(row, width, gap), *worlds[index], index, std::max(height - words, 0.F));
  }
}

void language_tray(const Page& page) {
  const float unit = visitor_unit(page);
  tray_of(page, std::max(dock_area(page).w, 440 * unit) - 2 * tray_padding * unit, [&](Rect& rest) {
    language_buttons(page, rest, 200 * unit, 88 * unit, theme::for_visitors.sized(24 * unit));
  });
}

void access_tray(const Page& page) {
  const float unit = visitor_unit(page);
  tray_of(page, std::min(560 * unit, page.area.w - 4 * tray_padding * unit),
          [&](Rect& rest) { access_switches(page, rest, unit); });
}

void trays(const Page& page) {
  const bool offers_undo =
      page.session.dialogs.sheet() == Sheet::none && page.exhibit.play().undo_offer_left().count() > 0;
  fading(page, "undo tray", offers_undo && has_effect(Control::undo_play, page.exhibit), [&] { undo_tray(page); });
  sheet_trays(page);
}

}  // namespace vivarium::screens
