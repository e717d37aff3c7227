// Play: the board, and what shows on it besides its cells.
#include "interface/screens/play/play_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

Point middle_of(const Page& page, life::Cell cell) {
  return page.canvas.to_units(page.exhibit.play().simulation().camera.view().pixels_of({cell.x, cell.y, 1, 1}))
      .center();
}

void mirror_axes(const Page& page) {
  const auto fade = page.canvas.fade(page.ui.ease("axes", page.exhibit.play().strokes.mirrors, theme::reveal_time / 2));
  const Rect window = page.canvas.window();
  const float thickness = std::max(2 * visitor_unit(page), 1 / page.canvas.scale());
  page.canvas.box(Rect::around(window.center(), thickness, window.h), {.fill = theme::mist.faded(0.16F)});
  page.canvas.box(Rect::around(window.center(), window.w, thickness), {.fill = theme::mist.faded(0.16F)});
}

void fingers(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  // Only around a finger that rests: rings that drummed or swept about would flash.
  constexpr base::Ticks before_rings{20};
  for (const auto& [pointer, stroke] : play.strokes.all()) {
    const base::Ticks resting = stroke.held.empty() ? base::Ticks(0) : stroke.age - stroke.held.back().since;
    const auto fade = page.canvas.fade(base::smooth(base::Seconds(resting - before_rings) / theme::sheet_time));
    touch_rings(page, middle_of(page, stroke.at), page.canvas.palette().hues.at(stroke.hue));
  }
  if (const auto cell = play.keyboard.cursor.cell()) {
    const float side = 70 * visitor_unit(page);
    page.canvas.box(Rect::around(middle_of(page, *cell), side, side), {{}, theme::text, side, 2});
  }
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
  const ui::Paragraph text = canvas.wrap(page.words[play.keyboard.cursor.cell() ? "play.hint_keys" : "play.hint"],
                                         theme::hero_subtitle.sized(28 * unit), width, 3);
  Rect rest = Rect::around({window.center().x, dock_area(page).y / 2}, width, 200 * unit + text.height());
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
  const auto gesture = page.ui.backdrop("play board", page.canvas.window()).gesture;
  if (gesture && gesture->held) page.request(command::point_at_play(gesture->pointer));
  if (page.session.board_only) {
    trays(page);
    return;
  }
  mirror_axes(page);
  first_hint(page);
  page.canvas.next_layer();
  fingers(page);
  discovery(page);
  page.canvas.next_layer();
  dock(page);
  trays(page);
}

base::ScreenImage play_scenery(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  base::ScreenImage scene{backdrop(page), cell_field(page, play.simulation()), {}};
  scene.field.hues = play.hues().shown();
  scale_lines(page, scene.field, 0.8F);
  return scene;
}

}  // namespace

constexpr ScreenLook play_look{.place = play_place,
                               .controls = play_screen,
                               .scenery = play_scenery,
                               .has_trays = true,
                               .takes_waking_press = "play board"};

}  // namespace vivarium::screens
