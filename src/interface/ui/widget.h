// What a pass leaves behind of each widget.
#pragma once

#include <array>
#include <string>

#include "base/geometry.h"

namespace vivarium::ui {

enum class Role : std::uint8_t {
  button,
  toggle,  // on while it is selected
  slider,
  canvas,     // controls may lie over it
  text_line,  // it gets the typing without the focus
  backdrop,   // only stops the pointer
  text,       // only in a transcript
};
inline constexpr std::array<std::string_view, 7> role_names{"button",    "toggle",   "slider", "canvas",
                                                            "text_line", "backdrop", "text"};

// What a widget is, for somebody who cannot see it.
struct Traits {
  std::string label;  // even if only an icon or a picture is drawn
  Role role = Role::button;
  std::string value;
  bool enabled = true;
  bool selected = false;

  bool is_control() const { return role == Role::button || role == Role::toggle || role == Role::slider; }
};

struct Widget : Traits {
  std::string id;
  base::Rect visible;  // in pixels; empty when scrolled out of view
  base::Rect area;     // in units, as if nothing were scrolled
  std::string scroller;
};

}  // namespace vivarium::ui
