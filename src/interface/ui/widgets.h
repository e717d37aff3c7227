// The controls. Each shows when it is hovered, pressed, disabled or has the keyboard's focus.
#pragma once

#include "interface/ui/context.h"

namespace vivarium::ui {

enum class Emphasis : std::uint8_t {
  quiet,  // no outline until it is touched
  normal,
  primary,
  danger,
};

struct Button {
  std::string_view label;
  const base::Icon* icon = nullptr;
  Emphasis emphasis = Emphasis::normal;
  bool enabled = true;
  bool selected = false;
  TextStyle style = theme::control;
  bool stacked = false;   // the label goes under the icon, which is then as much larger as the label is
  std::string_view note;  // in small type under the label; not with an icon
  std::string_view name;  // for one that shows no label
};

// The width that shows all of it, with `padding` on either side.
float button_width(const Canvas& canvas, const Button& button, float padding);
// True when it is clicked.
bool button(Context& ui, std::string_view id, Rect area, const Button& button);

struct SliderResponse {
  std::optional<float> position;  // where a pointer put it, from 0 to 1
  int nudge = 0;                  // by the arrow keys or the wheel
};

SliderResponse slider(Context& ui, std::string_view id, Rect area, float position, std::string_view label,
                      std::string_view value);

// A panel that can be chosen. The caller draws what is on it.
Response card(Context& ui, std::string_view id, Rect area, std::string label, bool selected = false,
              Role role = Role::button);

struct TextLine {
  std::string_view before;  // the caret
  std::string_view after;
  std::string_view placeholder;
  bool selected = false;       // all of it, in place of a caret
  std::string_view composing;  // the end of `before`, which an input method is still making
  std::string_view name = placeholder;
};

// Whoever draws it takes the typing. A press on it gives how many characters from the caret that was.
// `scrolled` counts those that are out of sight on the left, and changes no more than it must to show the caret.
std::optional<std::ptrdiff_t> text_line(Context& ui, Rect area, const TextLine& line, std::ptrdiff_t& scrolled);

// From `from` to `to`, as shares of its width.
void progress_bar(Canvas& canvas, Rect area, float from, float to);

void focus_ring(Canvas& canvas, Rect area, float radius);

}  // namespace vivarium::ui
