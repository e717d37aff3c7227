// Play: the board, and what shows on it besides its cells.
#include <numbers>

#include "interface/screens/play/play_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

void mirror_axes(const Page& page) {
  const auto fade = page.canvas.fade(page.ui.ease("axes", page.exhibit.play().strokes.mirrors, theme::reveal_time / 2));
  const Rect window = page.canvas.window();
  const float thickness = std::max(2 * visitor_unit(page), 1 / page.canvas.scale());
  page.canvas.box(Rect::around(window.center(), thickness, window.h), {.fill = theme::mist.faded(0.16F)});
  page.canvas.box(Rect::around(window.center(), window.w, thickness), {.fill = theme::mist.faded(0.16F)});
}

void carried_creatures(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  const float unit = visitor_unit(page);
  const auto pitch = static_cast<float>(play.simulation().camera.view().pitch) / page.canvas.scale();
  for (const exhibit::CarriedCreatures::Carried& one : play.creatures.all()) {
    const Point middle = middle_of(page, play, one.at);
    const float radius = static_cast<float>(one.radius) * pitch;
    page.canvas.box(Rect::around(middle, 2 * radius, 2 * radius), {{}, theme::held.faded(0.4F), radius, 2 * unit});
    if (one.faces() == life::Cell{}) continue;
    const auto angle = static_cast<float>(std::atan2(one.faces().x, -one.faces().y));
    const Rect knob =
        Rect::around(middle + Point{std::sin(angle), -std::cos(angle)} * (radius + 20 * unit), 72 * unit, 72 * unit);
    const auto eighths = static_cast<std::size_t>(std::lround(4 * angle / std::numbers::pi_v<float>) + 8);
    page.canvas.box(knob, {theme::toolbar.fill, theme::held, knob.w, 2 * unit});
    page.canvas.icon(knob.inset(17 * unit), ui::icons().arrows.at(eighths % 8), theme::held);
  }
}

// For a while after a change of world, unless the first hint says it.
void world_line(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  const bool shows =
      play.is_in_a_new_world() && !play.is_blank() && page.session.dialogs.sheet() == exhibit::Sheet::none;
  const float presence = page.ui.ease("world line", shows, theme::reveal_time / 2);
  const std::string line = presence > 0 ? page.words.say(play.world().line, "") : "";
  if (line.empty()) return;
  const auto fade = page.canvas.fade(presence);
  const float unit = visitor_unit(page);
  const ui::Paragraph text = page.canvas.wrap(line, theme::hero_subtitle.sized(26 * unit).in(theme::text),
                                              page.area.w - (page.is_phone ? 72 : 120 * unit), page.is_phone ? 4 : 3);
  page.ui.announce(line);
  const Rect area =
      Rect::around({page.area.center().x, page.area.y + 52 * unit + text.height() / 2}, text.width + 2, text.height());
  page.canvas.box(area.inset(-28 * unit, -14 * unit), {theme::toolbar.fill, theme::border, 26 * unit});
  page.canvas.paragraph(area, text, Align::center);
}

std::string hint_text(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  if (play.keyboard.cursor.cell()) return page.words["play.hint_keys"];
  return play.world().rule == life::Rule() ? page.words["play.hint"] : page.words.say(play.world().line, "");
}

// For an empty board.
void first_hint(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  const bool shows = play.empty_for() > base::Ticks(10) && page.session.dialogs.sheet() == exhibit::Sheet::none;
  const float presence = page.ui.ease("play hint", shows, theme::reveal_time / 2);
  if (presence == 0) return;
  ui::Canvas& canvas = page.canvas;
  const auto fade = canvas.fade(presence);
  const float unit = visitor_unit(page);
  const Rect window = canvas.window();
  const float width = std::min(900 * unit, window.w - 48);
  const ui::Paragraph text =
      canvas.wrap(hint_text(page), theme::hero_subtitle.sized(28 * unit), width, page.is_phone ? 4 : 3);
  Rect rest = Rect::around({window.center().x, dock_area(page).y / 2}, width, 200 * unit + text.height());
  if (play.world().ground > 0) canvas.glow(rest, 80 * unit, canvas.palette().top.faded(0.9F), 90 * unit);
  canvas.icon(Rect::around(ui::cut_top(rest, 84 * unit, 16 * unit).center(), 84 * unit, 84 * unit), ui::icons().hand,
              theme::muted);
  canvas.text(ui::cut_top(rest, 80 * unit, 16 * unit), page.words["play.title"], theme::scene_title.sized(64 * unit),
              Align::center);
  canvas.paragraph(rest, text, Align::center);
}

exhibit::Placement play_place(const Page& page) {
  const Rect window = page.canvas.window();
  const float unit = visitor_unit(page);
  // Measured from the window, so that the board takes no part in the wandering.
  const Rect open = Rect{0, 0, window.w, dock_area(page).y - page.area.y}.inset(36 * unit);
  return {{page.pixels(), page.canvas.to_pixels(open), page.canvas.scale()}};
}

void play_screen(const Page& page) {
  if (const auto pointer = play_board(page, "play board", page.exhibit.play(), Control::tap_finger))
    page.request(command::point_at_play(*pointer));
  if (page.session.board_only) {
    trays(page);
    return;
  }
  mirror_axes(page);
  first_hint(page);
  page.canvas.next_layer();
  fingers(page, page.exhibit.play(), page.canvas.palette().hues);
  discovery(page);
  page.canvas.next_layer();
  carried_creatures(page);
  world_line(page);
  page.canvas.next_layer();
  dock(page);
  trays(page);
}

base::ScreenImage play_scenery(const Page& page) { return painting_image(page, page.exhibit.play()); }

}  // namespace

std::optional<base::Pointer> play_board(const Page& page, std::string_view id, const exhibit::Play& play,
                                        Control enter) {
  const auto cursor = play.keyboard.cursor.cell();
  return whole_board(page, id, page.canvas.window(),
                     cursor ? cell_in_words(page.words, play.board(), *cursor, play.board().surface().box()) : "",
                     enter);
}

Point middle_of(const Page& page, const exhibit::Play& play, life::Cell cell) {
  return page.canvas.to_units(play.simulation().camera.view().pixels_of({cell.x, cell.y, 1, 1})).center();
}

void fingers(const Page& page, const exhibit::Play& play, const std::array<ui::Color, base::hue_count>& hues) {
  // Only around a finger that rests: rings that drummed or swept about would flash.
  constexpr base::Ticks before_rings{20};
  for (const auto& [pointer, stroke] : play.strokes.all()) {
    const base::Ticks resting = stroke.age - stroke.last_drew;
    const bool is_unseen = pointer == exhibit::Match::opponents_pointer;
    const auto fade =
        page.canvas.fade(base::smooth(base::Seconds(is_unseen ? resting : resting - before_rings) / theme::sheet_time));
    touch_rings(page, middle_of(page, play, stroke.at), play.world().has_hues() ? hues.at(stroke.hue) : theme::held);
  }
  if (const auto cell = play.keyboard.cursor.cell()) {
    const float side = 70 * visitor_unit(page);
    page.canvas.box(Rect::around(middle_of(page, play, *cell), side, side), {{}, theme::text, side, 2});
  }
}

base::ScreenImage painting_image(const Page& page, const exhibit::Play& play) {
  base::ScreenImage scene{backdrop(page), cell_field(page, play.simulation()), {}};
  if (play.world().has_hues()) scene.field.hues = play.hues().shown();
  play.wear().dim(scene.field.cells, scene.field.is_colored);
  scale_lines(page, scene.field, 0.8F);
  return scene;
}

constexpr ScreenLook play_look{.place = play_place,
                               .controls = play_screen,
                               .scenery = play_scenery,
                               .has_trays = true,
                               .takes_waking_press = "play board",
                               .title = "label.play",
                               .summary = "summary.play"};

}  // namespace vivarium::screens
