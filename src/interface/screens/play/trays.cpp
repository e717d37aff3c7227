// What opens above Play's dock. None of it is modal: others go on drawing meanwhile.
#include "interface/screens/play/play_parts.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::screens {
namespace {

using exhibit::Sheet;

constexpr float picture_shape = 0.56F;  // of a tile: its height for its width

void tray_of(const Page& page, float width, const std::function<void(Rect&)>& contents) {
  Rect rest = tray(page, dock_area(page), width, height_of(page, width, contents));
  contents(rest);
}

void undo_tray(const Page& page) {
  const float unit = visitor_unit(page);
  ui::Button button = button_for(page, Control::undo_play, Emphasis::quiet, &ui::icons().undo);
  button.style = theme::for_visitors.sized(23 * unit);
  const Rect area = tray(page, dock_area(page), button_width(page.canvas, button, 44 * unit), 64 * unit);
  control_button(page, area.inset(-8 * unit), Control::undo_play, button);
  const float left = base::Seconds(page.exhibit.play().undo_offer_left()) / exhibit::Play::undo_offer;
  ui::progress_bar(page.canvas, {area.x + 16 * unit, area.bottom(), area.w - 32 * unit, 4 * unit}, 0, left);
}

// How many across makes them largest.
std::pair<std::size_t, float> tile_columns(std::size_t count, Point room, float words) {
  std::pair<std::size_t, float> best{count, 0};
  for (std::size_t rows = 1; rows <= count; ++rows) {
    const std::size_t across = (count + rows - 1) / rows;
    const float width =
        std::min({room.x / static_cast<float>(across), (room.y / static_cast<float>(rows) - words) / picture_shape});
    if (std::min(width, 4 * words) > 1.05F * std::min(best.second, 4 * words)) best = {across, width};
  }
  return best;
}

ui::Response tile(const Page& page, Rect area, const Tile& one, float words) {
  const float unit = visitor_unit(page);
  ui::Canvas& canvas = page.canvas;
  const ui::Response response = page.ui.interact(one.id, area, {.label = one.label, .selected = one.is_chosen});
  const ui::Color live = canvas.palette().live;
  canvas.box(area, {one.is_chosen ? live.faded(0.13F) : theme::mist.faded(0.07F * (response.hover + response.press)),
                    one.is_chosen ? live : ui::Color{}, 18 * unit, 1.5F});
  if (response.focused) ui::focus_ring(canvas, area, 18 * unit);
  Rect rest = area.inset(7 * unit);
  text_block(page, ui::cut_bottom(rest, words - 14 * unit), one.label,
             theme::strong.sized(22 * unit).in(one.is_chosen ? live : theme::text), Align::center);
  canvas.box(rest, {theme::well, {}, 12 * unit});
  one.draw_picture(rest);
  one.respond(response);
  return response;
}

}  // namespace

Rect tray(const Page& page, Rect below, float width, float height) {
  const float unit = visitor_unit(page);
  const float padding = tray_padding * unit;
  const Rect area = Rect::around({below.center().x, below.y - height / 2 - 2 * padding}, width, height).inset(-padding);
  page.ui.backdrop("tray", area);
  page.canvas.box(area, {theme::toolbar.fill, theme::border, 26 * unit});
  return area.inset(padding);
}

void tile_tray(const Page& page, const std::vector<Tile>& tiles,
               const std::function<std::string(std::optional<std::size_t> tile)>& line) {
  const float unit = visitor_unit(page);
  const Rect below = dock_area(page);
  const float words = 54 * unit * page.canvas.text_zoom();
  const float line_height = (page.wide ? 50.F : 76.F) * unit * page.canvas.text_zoom();
  // On a large upright screen, the upper half is out of reach.
  const float top = page.exhibit.is_tall() ? page.area.center().y : page.area.y;
  const Point room{page.area.w - 4 * tray_padding * unit, below.y - top - 5 * tray_padding * unit - line_height};
  auto [across, width] = tile_columns(tiles.size(), room, words);
  width = std::min(width, 4 * words);
  const float height = picture_shape * width + words;
  const std::size_t rows = (tiles.size() + across - 1) / across;
  const float tiles_width = static_cast<float>(across) * width;
  Rect rest = tray(page, below, std::min(std::max(tiles_width, 860 * unit), room.x),
                   static_cast<float>(rows) * height + line_height);
  std::optional<std::size_t> pointed;
  Rect row;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    if (index % across == 0) row = Rect::around(ui::cut_top(rest, height).center(), tiles_width, height);
    const ui::Response response = tile(page, ui::cut_left(row, width).inset(3 * unit), tiles[index], words);
    if (response.focused || response.hovered_at) pointed = index;
  }
  const ui::Paragraph text = page.canvas.wrap(line(pointed), theme::hero_subtitle.sized(24 * unit).in(theme::text),
                                              rest.w - 16 * unit, page.wide ? 1 : 2, 0.6F);
  page.canvas.paragraph(Rect::around(rest.center(), rest.w, text.height()), text, Align::center);
}

void tile_rows(const Page& page, Rect& rest, const std::vector<Tile>& tiles) {
  constexpr float words = 58;
  ui::flow(rest, tiles, 150, 84 + words, [&](Rect area, const Tile& one) { tile(page, area, one, words); });
}

void waiting_tray(const Page& page, Rect below) {
  const exhibit::Interruption& waiting = page.session.interruption;
  fading(page, "waiting tray", waiting.is_waiting(), [&] {
    const float unit = visitor_unit(page);
    Rect rest =
        tray(page, below, std::min(900 * unit, page.area.w - 4 * tray_padding * unit), page.is_phone ? 110 : 96 * unit);
    ui::progress_bar(page.canvas, ui::cut_bottom(rest, 4 * unit, 10 * unit).inset(12 * unit, 0), 0,
                     std::min(base::Seconds(waiting.age()) / exhibit::Interruption::notice, 1.F));
    ui::Button button = button_for(page, Control::call_off, Emphasis::primary);
    button.style = theme::for_visitors.sized(26 * unit);
    control_button(page, ui::cut_right(rest, rest.w / 3, 12 * unit), Control::call_off, button);
    const std::string words = page.words.fill("play.waiting", {{"what", page.words.say(waiting.label(), "")}});
    text_block(page, rest.inset(12 * unit, 0), words, theme::for_visitors.sized(24 * unit));
    page.ui.announce(words);
  });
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
  const bool offers_undo = page.session.dialogs.sheet() == Sheet::none &&
                           page.exhibit.play().undo_offer_left().count() > 0 && !page.session.interruption.is_waiting();
  fading(page, "undo tray", offers_undo && has_effect(Control::undo_play, page.exhibit), [&] { undo_tray(page); });
  if (!page.is_phone) sheet_trays(page);
  waiting_tray(page, dock_area(page));
}

}  // namespace vivarium::screens
