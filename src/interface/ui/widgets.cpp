#include "interface/ui/widgets.h"

#include <utf8.h>

#include "interface/ui/layout.h"

namespace vivarium::ui {
namespace {

constexpr float icon_gap = 10;
constexpr float least_padding = 6;

// Beside a label for visitors, an icon grows with it.
float icon_side(const Button& button) { return std::max(theme::icon_size, 1.1F * button.style.size); }

float icon_width(const Button& button) {
  if (button.icon == nullptr) return 0;
  return icon_side(button) + (button.label.empty() ? 0 : icon_gap);
}

// Draws what lies behind the label, and gives the label's color.
Color button_face(Canvas& canvas, Rect area, float radius, const Button& button, const Response& response) {
  const float touch = std::max(response.hover, response.press);
  if (button.emphasis == Emphasis::primary && button.enabled) {
    const auto lit = [&](Color color) {
      return mix(mix(color, theme::text, 0.25F * touch), theme::night, 0.18F * response.press);
    };
    canvas.glow(area, radius, canvas.palette().live.faded(0.38F + 0.2F * touch), 36);
    canvas.gradient(area, radius, lit(canvas.palette().live), lit(canvas.palette().newborn));
    return theme::night;
  }
  if (button.selected || button.emphasis == Emphasis::danger) {
    const Color accent = button.selected ? canvas.palette().live : theme::rose;
    canvas.box(area, {accent.faded(0.11F + 0.05F * touch + 0.08F * response.press), accent, radius});
    return accent;
  }
  const float outline = button.emphasis == Emphasis::quiet ? 0 : 1;
  canvas.box(area, {theme::mist.faded(0.05F * outline + 0.07F * touch + 0.08F * response.press),
                    theme::mist.faded(0.17F * outline * (1 + touch)), radius});
  return mix(button.style.color, theme::text, touch);
}

std::ptrdiff_t length_of(std::string_view text) { return utf8::distance(text.begin(), text.end()); }

// What is seen of a line before its caret.
std::string in_sight(const Canvas& canvas, const TextLine& line, const TextStyle& style, float room,
                     std::ptrdiff_t& scrolled) {
  const auto to_show_the_end_of = [&](const std::string& text) {
    const std::string tail = canvas.tail(text, style, room);
    return tail == text ? 0 : length_of(text) - length_of(tail) + 1;
  };
  const std::string before(line.before);
  const std::ptrdiff_t caret = length_of(before);
  const std::ptrdiff_t least = to_show_the_end_of(line.after.empty() ? before : before + "…");
  scrolled = std::min({scrolled, caret - 1, to_show_the_end_of(before + std::string(line.after))});
  scrolled = std::min(std::max(scrolled, least), caret);
  auto first = before.begin();
  utf8::advance(first, scrolled, before.end());
  return std::string(scrolled > 0 ? "…" : "").append(first, before.end());
}

// Those whose middle is to the left of `x`.
std::ptrdiff_t characters_before(const Canvas& canvas, std::string_view text, const TextStyle& style, float x) {
  std::ptrdiff_t count = 0;
  float left = 0;
  for (auto end = text.begin(); end != text.end(); ++count) {
    utf8::next(end, text.end());
    const float right = canvas.width({text.begin(), end}, style);
    if ((std::exchange(left, right) + right) / 2 > x) break;
  }
  return count;
}

}  // namespace

void focus_ring(Canvas& canvas, Rect area, float radius) {
  constexpr float offset = 4;
  canvas.box(area.inset(-offset), {{}, theme::text, radius + offset, 2});
}

float button_width(const Canvas& canvas, const Button& button, float padding) {
  const float label = canvas.width(button.label, button.style);
  return (button.stacked ? std::max(theme::icon_size, label) : icon_width(button) + label) + 2 * padding;
}

bool button(Context& ui, std::string_view id, Rect area, const Button& button) {
  const Response response = ui.interact(id, area,
                                        {.label = std::string(button.label.empty() ? button.name : button.label),
                                         .enabled = button.enabled,
                                         .selected = button.selected});
  Canvas& canvas = ui.canvas();
  const float radius = theme::button_radius * std::clamp(area.h / theme::button_height, 1.F, 1.4F);
  if (response.focused) focus_ring(canvas, area, radius);

  const auto dimmed = canvas.fade(button.enabled ? 1 : theme::disabled_opacity);
  TextStyle style = button.style.in(button_face(canvas, area.inset(1.5F * response.press), radius, button, response));
  if (button.emphasis == Emphasis::primary) style.face = base::Face::semibold;
  if (button.stacked) {
    const float zoom = std::max(button.style.size / 13, 1.F);
    const float side = theme::icon_size * zoom;
    area.y -= 7 * zoom * (canvas.text_zoom() - 1);
    canvas.icon(Rect::around(area.center() - Point{0, 9 * zoom}, side, side), *button.icon, style.color);
    canvas.text(Rect::around(area.center() + Point{0, 15 * zoom}, area.w - 4, 16 * zoom), button.label, style,
                Align::center);
    return response.clicked;
  }
  if (!button.note.empty()) {
    canvas.text(cut_bottom(area, 22).moved({0, -6}), button.note, theme::note, Align::center);
    cut_top(area, 4);
  }
  const float room = area.w - icon_width(button) - 2 * least_padding;
  style = canvas.fitted(button.label, style, room);
  if (!button.label.empty() && canvas.width(button.label, style) > room + 1) {  // the words matter more than the icon
    style.leading = 1.1F;
    const Paragraph lines = canvas.wrap(button.label, style, area.w - 2 * least_padding, 2, 1);
    canvas.paragraph(Rect::around(area.center(), area.w, lines.height()), lines, Align::center);
    return response.clicked;
  }

  Rect content =
      Rect::around(area.center(), icon_width(button) + std::min(room, canvas.width(button.label, style)), area.h);
  if (button.icon != nullptr) {
    const Point center = cut_left(content, icon_side(button), icon_gap).center();
    canvas.icon(Rect::around(center, icon_side(button), icon_side(button)), *button.icon, style.color);
  }
  canvas.text(content, button.label, style);
  return response.clicked;
}

SliderResponse slider(Context& ui, std::string_view id, Rect area, float position, std::string_view label,
                      std::string_view value) {
  constexpr float knob_size = 28;
  constexpr float track_height = 6;
  const Response response = ui.interact(id, area, {std::string(label), Role::slider, std::string(value)});
  Canvas& canvas = ui.canvas();
  const Rect travel = area.inset(knob_size / 2, 0);

  const Rect track = Rect::around(area.center(), area.w, track_height);
  const Point center{std::lerp(travel.x, travel.right(), position), area.center().y};
  const float size = knob_size + 4 * response.hover - 6 * response.press;
  const Rect knob = Rect::around(center, size, size);
  canvas.box(track, {theme::mist.faded(0.16F), {}, track_height});
  canvas.gradient({track.x, track.y, center.x - track.x, track.h}, track_height, canvas.palette().live,
                  canvas.palette().newborn);
  canvas.glow(knob, size, canvas.palette().live.faded(0.45F + 0.3F * response.hover), 14);
  canvas.box(knob, {mix(theme::text, canvas.palette().live, response.press), {}, size});
  if (response.focused) focus_ring(canvas, knob, size);

  SliderResponse result;
  if (const auto& gesture = response.gesture;
      gesture && gesture->held && gesture->pointer.button == base::Button::left) {
    result.position = std::clamp((gesture->pointer.at.x / canvas.scale() - travel.x) / travel.w, 0.F, 1.F);
  }
  if (response.wheel) result.nudge = response.wheel->steps > 0 ? 1 : -1;
  if (response.focused && (ui.take_key("right") || ui.take_key("up"))) result.nudge = 1;
  if (response.focused && (ui.take_key("left") || ui.take_key("down"))) result.nudge = -1;
  return result;
}

std::optional<std::ptrdiff_t> text_line(Context& ui, Rect area, const TextLine& line, std::ptrdiff_t& scrolled) {
  constexpr TextStyle style = theme::control.sized(19);
  const auto gesture =
      ui.interact("text line", area,
                  {std::string(line.name), Role::text_line, std::string(line.before).append(line.after)})
          .gesture;
  Canvas& canvas = ui.canvas();
  canvas.box(area, {theme::well.faded(0.7F), canvas.palette().live.faded(0.55F), theme::button_radius});
  area = area.inset(18, 15);

  const float room = area.w - 6;
  const std::string before = in_sight(canvas, line, style, room, scrolled);
  const float caret = canvas.width(before, style);
  const std::string shown = line.after.empty() ? before : before + canvas.shortened(line.after, style, room - caret);
  if (line.selected) {
    canvas.box({area.x - 3, area.y, caret + 6, area.h}, {canvas.palette().live.faded(0.25F), {}, 4});
  } else {
    canvas.box({area.x + caret - 1, area.y, 2, area.h}, {.fill = canvas.palette().live});
  }
  const float composing = std::min(canvas.width(line.composing, style), caret);
  canvas.box({area.x + caret - composing, area.bottom(), composing, 2}, {.fill = canvas.palette().live});
  canvas.text(area, shown, style);
  if (shown.empty()) {
    const Paragraph hint = canvas.wrap(line.placeholder, {.color = theme::muted, .leading = 1.1F}, area.w - 16, 2);
    canvas.paragraph(Rect::around(area.center(), area.w - 16, hint.height()), hint);
  }

  if (!gesture || gesture->pointer.phase != base::Phase::down) return std::nullopt;
  return characters_before(canvas, shown, style, gesture->pointer.at.x / canvas.scale() - area.x) - length_of(before);
}

void progress_bar(Canvas& canvas, Rect area, float from, float to) {
  canvas.box(area, {theme::mist.faded(0.16F), {}, area.h});
  canvas.gradient({area.x + area.w * from, area.y, area.w * (to - from), area.h}, area.h, canvas.palette().live,
                  canvas.palette().newborn);
}

Response card(Context& ui, std::string_view id, Rect area, std::string label, bool selected, Role role) {
  const Response response = ui.interact(id, area, {.label = std::move(label), .role = role, .selected = selected});
  Canvas& canvas = ui.canvas();
  BoxStyle style = theme::panel;
  style.fill = mix(style.fill, theme::mist, 0.05F * response.hover + 0.06F * response.press);
  style.border = selected ? canvas.palette().live : theme::mist.faded(0.15F + 0.25F * response.hover);
  if (selected) {
    canvas.glow(area, style.radius, canvas.palette().live.faded(0.26F), 20);
    style.fill.a = 1;  // hides the glow behind it
    style.border_width = 1.5F;
  }
  canvas.box(area.inset(1.5F * response.press), style);
  if (response.focused) focus_ring(canvas, area, style.radius);
  return response;
}

}  // namespace vivarium::ui
