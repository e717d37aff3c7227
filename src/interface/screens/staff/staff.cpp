// The staff's PIN pad and panel. All of the screen around the panel is a touch test.
#include "interface/screens/overlays.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheet_parts.h"
#include "interface/screens/staff/visit_charts.h"

namespace vivarium::screens {
namespace {

using exhibit::StaffRights;

constexpr float staff_padding = 28;

// Gives the room under its title.
Rect staff_panel(const Page& page, float width, float height, std::string_view title,
                 Control on_close = Control::go_back) {
  const Rect window = page.canvas.window();
  Rect area = Rect::around(window.center(), std::min(width, window.w - 40), height);
  page.canvas.box(area, theme::sheet);
  area = area.inset(staff_padding, 0);
  Rect top = ui::cut_top(area, 84);
  const Rect close = Rect::around(ui::cut_right(top, 24, 20).center(), theme::button_height, theme::button_height);
  page.canvas.text(top, page.words[title], theme::heading);
  if (ui::button(page.ui, "close", close, icon_button_for(page, Control::go_back, ui::icons().cross)))
    page.request(on_close);
  ui::cut_bottom(area, staff_padding);
  return area;
}

void pin_pad(const Page& page, const exhibit::StaffDoor& door) {
  Rect rest = staff_panel(page, 420, 558, "staff.pin");
  const bool locked = door.locked_for().count() > 0;
  std::string dots;
  for (std::size_t digit = 0; digit < door.digits_typed(); ++digit) dots += "• ";
  std::ptrdiff_t scrolled = 0;
  ui::text_line(page.ui, ui::cut_top(rest, theme::button_height, 10), {.before = dots, .name = page.words["staff.pin"]},
                scrolled);
  const std::string_view note = door.missed() ? "staff.missed" : "staff.only";
  const auto wait = std::chrono::ceil<std::chrono::seconds>(door.locked_for());
  page.canvas.text(ui::cut_top(rest, 22, 22),
                   page.words.fill(locked ? "staff.locked" : note, {{"count", wait.count()}}),
                   theme::body.in(locked || door.missed() ? theme::rose : theme::muted));

  const auto pressed = digit_pad(page, rest, "", !locked, door.digits_typed() > 0);
  if (pressed) page.request(command::type_text(std::string(*pressed)));
  if ((pressed && pressed->empty()) || page.ui.take_key("backspace")) page.request(command::erase_pin_digit());
  for (int digit = 0; digit <= 9; ++digit) {
    const std::string name = std::to_string(digit);
    if (page.ui.take_key(name) || page.ui.take_key("keypad " + name)) page.request(command::type_text(name));
  }
  const ui::Button submit{
      .label = page.words["staff.submit"], .emphasis = Emphasis::primary, .enabled = door.digits_typed() > 0};
  if (ui::button(page.ui, "submit", ui::cut_bottom(rest, theme::button_height), submit) || page.ui.take_key("return"))
    page.request(command::submit_pin());
}

void figures(const Page& page, Rect& rest) {
  using namespace std::chrono;
  const exhibit::Exhibit& exhibit = page.exhibit;
  const exhibit::RenderStats render_stats = exhibit.host().render_stats();
  const auto clock = [](base::Ticks time) {
    const hh_mm_ss parts(floor<seconds>(time % days(1)));
    return fmt::format("{:02}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(), parts.seconds().count());
  };
  const auto row = [&](std::string_view key, const std::string& value) {
    Rect line = ui::cut_top(rest, 36);
    page.canvas.box({line.x, line.bottom() - 1, line.w, 1.4F}, {.fill = theme::mist.faded(0.08F)});
    page.canvas.text(ui::cut_left(line, 150), page.words[key], theme::body);
    page.canvas.text(line, value, theme::control, Align::right);
  };
  row("staff.uptime", page.words.fill("staff.days", {{"count", floor<days>(exhibit.motion.uptime()).count()},
                                                     {"time", clock(exhibit.motion.uptime())}}));
  row("staff.clock", clock(exhibit.kiosk->time_of_day()));
  row("staff.frame_rate", page.words.fill("speed.per_second", {{"rate", std::lround(render_stats.frame_rate)}}));
  row("staff.renderer", render_stats.renderer.empty() ? page.words["staff.unknown"] : render_stats.renderer);
  row("staff.visits", page.words.number(exhibit.kiosk->visits_today()));
  row("staff.touches", page.words.number(exhibit.gate.contacts().all().size()));
  row("staff.stuck", page.words.number(exhibit.gate.contacts().stuck_so_far()));
}

void controls(const Page& page, StaffRights rights) {
  Rect rest = staff_panel(page, 600, rights == StaffRights::full ? 610 : 534, "staff.title");
  figures(page, rest);
  ui::cut_top(rest, 16);
  const auto& notice = page.exhibit.kiosk->staff_notice;
  std::string note = page.words[rights == StaffRights::full ? "staff.touch_test" : "staff.read_only"];
  ui::Color color = theme::muted;
  if (notice) {
    note = notice_text(page.words, *notice);
    color = notice->kind.tone == exhibit::Tone::refusal ? theme::rose : page.canvas.palette().newborn;
  }
  page.canvas.paragraph(rest, page.canvas.wrap(note, theme::body.in(color), rest.w, 4));
  const bool is_full = rights == StaffRights::full;
  const Rect last_row = is_full ? ui::cut_bottom(rest, theme::button_height, theme::gap) : Rect{};
  Rect row = ui::cut_bottom(rest, theme::button_height);
  if (is_full && page.exhibit.settings().kiosk.hours) {
    const base::Icon* icon = page.exhibit.kiosk->stays_open() ? &ui::icons().check : nullptr;
    control_button(page, ui::cut_right(row, row.w * 0.6F, theme::gap), Control::stay_open,
                   button_for(page, Control::stay_open, Emphasis::normal, icon));
  }
  control_button(page, row, Control::show_visits);
  if (!is_full) return;
  Rect buttons = last_row;
  const Rect quit = ui::cut_right(buttons, buttons.w / 4, theme::gap);
  if (page.offers(Control::clear_records))
    control_button(page, ui::cut_right(buttons, (buttons.w - theme::gap) / 2, theme::gap), Control::clear_records);
  control_button(page, buttons, Control::reload);
  control_button(page, quit, Control::shut_down, button_for(page, Control::shut_down, Emphasis::danger));
}

void touch_test(const Page& page) {
  ui::Canvas& canvas = page.canvas;
  const auto ring = [&](Point center, float size, ui::Color color) {
    canvas.box(Rect::around(center, size, size), {color.faded(0.1F), color, size, 2});
    canvas.icon(Rect::around(center, 24, 24), ui::icons().plus, color);
  };
  const Rect targets = canvas.window().inset(48);
  for (const float x : {targets.x, targets.right()}) {
    for (const float y : {targets.y, targets.bottom()}) ring({x, y}, 48, theme::muted);
  }
  canvas.next_layer();
  for (const auto& [id, contact] : page.exhibit.gate.contacts().all())
    ring(contact.pointer.at * (1 / canvas.scale()), 130, canvas.palette().newborn);
}

void staff_screen(const Page& page) {
  const exhibit::StaffDoor& door = page.exhibit.kiosk->door;
  if (door.rights() == StaffRights::none) {
    pin_pad(page, door);
    return;
  }
  if (page.exhibit.kiosk->shows_report()) {
    visit_charts(page, staff_panel(page, 1000, 610, "visits.title", Control::show_visits));
    return;
  }
  controls(page, door.rights());
  touch_test(page);
}

}  // namespace

constexpr ScreenLook staff_look{.controls = staff_screen, .scenery = only_backdrop};

}  // namespace vivarium::screens
