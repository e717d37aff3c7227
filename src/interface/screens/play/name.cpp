// Your name: typing or drawing it, and the gliders that build it.
#include "interface/screens/play/play_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

// Cut off the top of `rest`.
void name_heading(const Page& page, Rect& rest, const std::string& title, const std::string& line) {
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  page.ui.announce(title);
  if (page.is_phone) {
    canvas.text(ui::cut_top(rest, 34), title, theme::heading);
    if (!line.empty()) prose(page, rest, line, theme::caption, 6);
    return;
  }
  canvas.glow({rest.x, rest.y, canvas.width(line, theme::hero_subtitle.sized(26 * unit)), 150 * unit}, 40 * unit,
              canvas.palette().top.faded(0.7F), 60 * unit);
  canvas.text(ui::cut_top(rest, 26 * unit, 8 * unit), page.words.uppercase(label_of(Control::name, page.words)),
              theme::eyebrow.sized(21 * unit).in(canvas.palette().newborn));
  canvas.text(ui::cut_top(rest, 68 * unit, 4 * unit), title, theme::scene_title.sized(58 * unit));
  const ui::Paragraph text = canvas.wrap(line, theme::hero_subtitle.sized(26 * unit), rest.w, page.wide ? 1 : 2, 0.6F);
  canvas.paragraph(ui::cut_top(rest, (page.wide ? 38.F : 74.F) * unit, 16 * unit), text);
}

Rect name_room(const Page& page) {
  const float unit = visitor_unit(page);
  if (page.is_phone) return page.area.inset(4, 6);
  return page.area.inset(std::min(64 * unit, page.area.w / 24), 52 * unit);
}

Key back_key(const Page& page) { return {Control::leave, &ui::icons().left, page.words["challenges.leave"]}; }

void drafting(const Page& page) {
  const exhibit::NameDraft& draft = page.session.name;
  const ui::Icons& icons = ui::icons();
  Rect room = name_room(page);
  const char* line = draft.lacks_a_letter ? "name.no_such_letter" : "name.draw_line";
  // The keys need all of a small phone.
  if (!page.is_phone || draft.is_picture || room.h > 780) {
    Rect head = room.inset(page.is_phone ? 10 : 0, 0);
    name_heading(page, head, page.words[draft.is_picture ? "name.draw" : "name.type"],
                 page.words[draft.is_picture ? line : "name.type_line"]);
    ui::cut_top(room, head.y - room.y);
  }
  const Key mode = draft.is_picture ? Key{Control::spell, &icons.letters} : Key{Control::draw_name, &icons.dots};
  Key eraser =
      draft.is_picture ? Key{Control::wipe_picture, &icons.eraser} : Key{Control::erase_letter, &icons.backspace};
  if (draft.can_be_unwiped()) eraser = {Control::unwipe_picture, &icons.undo};
  const Rect keys = short_dock(page, {back_key(page), mode, eraser}, {Control::build_name, &icons.spark});
  room.h = keys.y - (page.is_phone ? 6 : 20 * visitor_unit(page)) - room.y;
  name_entry(page, room);
}

void watching(const Page& page, const exhibit::Building& building) {
  if (whole_board(page, "name board", page.canvas.window(), building.construction().word, Control::wake_name))
    page.request(Control::wake_name);
  Rect room = name_room(page).inset(page.is_phone ? 10 : 0);
  const bool is_done = building.is_done();
  name_heading(
      page, room,
      page.words.fill(is_done ? "name.built" : "name.at_work", {{"count", building.construction().glider_count()}}),
      page.words[is_done ? "name.touch_it" : "name.unsteered"]);
  short_dock(page, {back_key(page), {Control::build_again, &ui::icons().restart}},
             {Control::take_name_home, &ui::icons().share});
}

void name_screen(const Page& page) { page.session.building ? watching(page, *page.session.building) : drafting(page); }

exhibit::Placement name_place(const Page& page) {
  const Rect window = page.canvas.window();
  const Rect middle =
      Rect::around(window.center(), 0.96F * window.w, std::max(window.h - 400 * visitor_unit(page), window.h / 2));
  return {{page.pixels(), page.canvas.to_pixels(middle), page.canvas.scale()}};
}

base::ScreenImage name_scenery(const Page& page) {
  const std::optional<exhibit::Building>& building = page.session.building;
  if (!building) return only_backdrop(page);
  base::ScreenImage scene{backdrop(page), cell_field(page, building->simulation()), {}};
  color_by_letter(scene.field, building->construction(), building->simulation());
  return scene;
}

}  // namespace

constexpr ScreenLook name_look{.place = name_place,
                               .controls = name_screen,
                               .scenery = name_scenery,
                               .title = "label.name",
                               .summary = "summary.name"};

}  // namespace vivarium::screens
