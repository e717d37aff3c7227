#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

ui::TextStyle chip_style(float unit) { return theme::strong.sized(20 * unit); }

}  // namespace

Wrapping::Wrapping(const Page& page, Rect& rest, float unit) : page_(page), rest_(rest), unit_(unit) {}

Rect Wrapping::take(float width) {
  width = std::min(width, rest_.w);
  if (width > row_.w) row_ = ui::cut_top(rest_, page_.is_phone ? theme::button_height : 46 * unit_, 7 * unit_);
  return ui::cut_left(row_, width, 7 * unit_);
}

void Wrapping::word(std::string_view text) {
  const ui::TextStyle style = theme::body.sized(20 * unit_).in(mix(theme::muted, theme::text, 0.6F));
  page_.canvas.text(take(page_.canvas.width(text, style) + 1), text, style);
}

bool Wrapping::chip(std::string_view id, ui::Button button, std::optional<ui::Color> color) {
  const float side = color ? 18 * unit_ : 0;
  const float padding = 14 * unit_;
  const std::string_view label = std::exchange(button.label, {});
  const float width = page_.canvas.width(label, chip_style(unit_)) + 2 * padding + 1.5F * side + 1;
  Rect area = take(std::max(width, page_.is_phone ? theme::button_height : 46 * unit_));
  if (button.name.empty()) button.name = label;
  if (button.selected && page_.ui.focus() == focus_on_choice) page_.ui.set_focus(id);
  const bool clicked = ui::button(page_.ui, id, area, button);
  const auto dimmed = page_.canvas.fade(button.enabled ? 1 : theme::disabled_opacity);
  area = area.inset(padding, 0);
  if (color) swatch(page_.canvas, Rect::around(ui::cut_left(area, side, side / 2).center(), side, side), *color);
  page_.canvas.text(area, label,
                    chip_style(unit_).in(button.selected ? page_.canvas.palette().live : button.style.color),
                    Align::center);
  return clicked;
}

}  // namespace vivarium::screens
