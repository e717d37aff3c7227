// The control that offers larger text, high contrast, and controls within reach.
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

void access_switch(const Page& page, Rect area, Control control, float unit) {
  ui::Canvas& canvas = page.canvas;
  const bool is_on = is_selected(control, page.exhibit);
  if (ui::card(page.ui, info(control).id, area, label_of(control, page.words), is_on, ui::Role::toggle).clicked)
    page.request(control);
  Rect rest = area.inset(22 * unit, 0);
  const Rect track = Rect::around(ui::cut_right(rest, 68 * unit, 16 * unit).center(), 68 * unit, 38 * unit);
  const Point knob{is_on ? track.right() - track.h / 2 : track.x + track.h / 2, track.center().y};
  canvas.box(track, {is_on ? canvas.palette().live : theme::mist.faded(0.12F), theme::mist.faded(0.3F), track.h});
  canvas.box(Rect::around(knob, 28 * unit, 28 * unit), {is_on ? theme::night : theme::muted, {}, track.h});
  if (is_on) canvas.icon(Rect::around(knob, 18 * unit, 18 * unit), ui::icons().check, canvas.palette().live);
  text_block(page, rest, label_of(control, page.words), theme::strong.sized(25 * unit));
}

}  // namespace

void access_button(const Page& page, Rect area, float label_size) {
  ui::Button button = button_for(page, Control::access, Emphasis::normal, &ui::icons().access);
  button.stacked = true;
  button.style.size = label_size;
  control_button(page, area, Control::access, button);
}

void access_switches(const Page& page, Rect& rest, float unit) {
  float gap = 0;
  for (const Control control : exhibit::aid_switches) {
    if (!page.offers(control)) continue;
    ui::cut_top(rest, std::exchange(gap, theme::gap * unit));
    access_switch(page, ui::cut_top(rest, 88 * unit), control, unit);
  }
}

}  // namespace vivarium::screens
