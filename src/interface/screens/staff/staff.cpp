// The staff's PIN pad and panel. All of the screen around the panel is a touch test.
#include "interface/screens/overlays.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheet_parts.h"
#include "interface/screens/staff/visit_charts.h"

namespace vivarium::screens {
namespace {

using exhibit::StaffRights;

// `body` cuts what it uses off the top.
void staff_panel(const Page& page, float width, std::string_view title, const std::function<void(Rect&)>& body,
                 Control on_close = Control::go_back) {
  const float padding = page.is_phone ? 14 : 28;
  const float title_height = page.is_phone ? 68 : 84;
  const Rect room = page.dialog_room();
  width = std::min(width, room.w);
  Rect area = Rect::around(room.center(), width,
                           std::min(title_height + height_of(page, width - 2 * padding, body) + padding + 8, room.h));
  page.canvas.box(area, theme::sheet);
  Rect top = ui::cut_top(area, title_height - 4).inset(padding, 0);
  const Rect close = close_place(page, top);
  page.canvas.text(top, page.words[title], theme::heading);
  close_button(page, close, on_close);
  scrolling(page, title, area, {padding, 6}, body);
}

void pin_pad(const Page& page, Rect& rest) {
  const exhibit::StaffDoor& door = page.exhibit.kiosk->door;
  const bool locked = door.locked_for().count() > 0;
  std::string dots;
  for (std::size_t digit = 0; digit < door.digits_typed(); ++digit) dots += "• ";
  std::ptrdiff_t scrolled = 0;
  ui::text_line(page.ui, ui::cut_top(rest, theme::button_height, 10), {.before = dots, .name = page.words["staff.pin"]},
                scrolled);
  const std::string_view note = door.missed() ? "staff.missed" : "staff.only";
  const auto wait = std::chrono::ceil<std::chrono::seconds>(door.locked_for());
  text_block(page, ui::cut_top(rest, 44, 4), page.words.fill(locked ? "staff.locked" : note, {{"count", wait.count()}}),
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
  ui::cut_top(rest, 20);
  if (ui::button(page.ui, "submit", ui::cut_top(rest, theme::button_height), submit) || page.ui.take_key("return"))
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
    Rect line = ui::cut_top(rest, page.is_phone ? 46 : 36);
    page.canvas.box({line.x, line.bottom() - 1, line.w, 1.4F}, {.fill = theme::mist.faded(0.08F)});
    text_block(page, ui::cut_left(line, 150), page.words[key], theme::body);
    text_block(page, line, value, theme::control, Align::right);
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

void controls(const Page& page, Rect& rest) {
  const StaffRights rights = page.exhibit.kiosk->door.rights();
  figures(page, rest);
  ui::cut_top(rest, 16);
  const auto& notice = page.exhibit.kiosk->staff_notice;
  std::string note = page.words[rights == StaffRights::full ? "staff.touch_test" : "staff.read_only"];
  ui::Color color = theme::muted;
  if (notice) {
    note = notice_text(page.words, *notice);
    color = notice->kind.tone == exhibit::Tone::refusal ? theme::rose : page.canvas.palette().newborn;
  }
  const ui::Paragraph text = page.canvas.wrap(note, theme::body.in(color), rest.w, page.is_phone ? 8 : 4);
  page.canvas.paragraph(ui::cut_top(rest, std::max(text.height(), 68.F), 16), text);
  std::vector<Key> keys{{Control::show_visits}};
  if (rights == StaffRights::full) {
    if (page.exhibit.settings().kiosk.hours)
      keys.push_back({Control::stay_open, page.exhibit.kiosk->stays_open() ? &ui::icons().check : nullptr});
    keys.insert(keys.end(), {{Control::download_counts},
                             {Control::reload},
                             {Control::clear_records},
                             {Control::shut_down, nullptr, "", Emphasis::danger}});
  }
  ui::flow(rest, offered_keys(page, keys), page.is_phone ? 160 : 240, theme::button_height,
           [&](Rect area, const Key& key) { control_button(page, area, key.control, button_for(page, key)); });
}

void touch_test(const Page& page) {
  ui::Canvas& canvas = page.canvas;
  const auto ring = [&](Point center, float size, ui::Color color) {
    canvas.box(Rect::around(center, size, size), {color.faded(0.1F), color, size, 2});
    canvas.icon(Rect::around(center, 24, 24), ui::icons().plus, color);
  };
  const Rect targets = canvas.window().inset(48);
  for (const float x : {targets.x, targets.right()}) {
    for (const float y : {targets.y, targets.bottom()}) {
      if (!page.is_phone) ring({x, y}, 48, theme::muted);
    }
  }
  canvas.next_layer();
  for (const auto& [id, contact] : page.exhibit.gate.contacts().all())
    ring(contact.pointer.at * (1 / canvas.scale()), 130, canvas.palette().newborn);
}

void staff_screen(const Page& page) {
  const exhibit::StaffDoor& door = page.exhibit.kiosk->door;
  if (door.rights() == StaffRights::none) {
    staff_panel(page, 420, "staff.pin", [&](Rect& rest) { pin_pad(page, rest); });
    return;
  }
  if (page.exhibit.kiosk->shows_report()) {
    staff_panel(page, 1000, "visits.title", [&](Rect& rest) { visit_charts(page, rest); }, Control::show_visits);
    return;
  }
  staff_panel(page, 600, "staff.title", [&](Rect& rest) { controls(page, rest); });
  touch_test(page);
}

}  // namespace

constexpr ScreenLook staff_look{
    .controls = staff_screen, .scenery = only_backdrop, .title = "staff.title", .summary = "summary.staff"};

}  // namespace vivarium::screens
