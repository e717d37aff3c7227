// What every part of a screen is drawn with, and the button that stands for an action.
#pragma once

#include <fmt/core.h>

#include "exhibit/app/actions.h"
#include "interface/ui/icons.h"
#include "interface/ui/layout.h"
#include "interface/ui/widgets.h"

namespace vivarium::screens {

using exhibit::Action;
using exhibit::Words;
using ui::Align;
using ui::Emphasis;
using ui::Point;
using ui::Rect;
namespace theme = ui::theme;

struct Page {
  ui::Context& ui;
  ui::Canvas& canvas;
  exhibit::Exhibit& exhibit;
  exhibit::Session& session;
  const Words& words;
  std::optional<life::Cell>& cursor;  // the keyboard's cell, kept from one pass to the next
  Rect area;                          // the window, for laying out: it wanders a little
  bool wide = true;                   // the window's shape
  float density = 1;                  // pixels to a point, with the settings' scale
  float between = 1;                  // how far the picture is from the last tick to this one
  bool earlier = false;               // the tour's or the backdrop's last pattern is being drawn, to fade out

  template <typename Item>
  Item& item_of(exhibit::CrossFade<Item>& playing) const {
    return earlier ? *playing.leaving : *playing.present;
  }
  // How long ago it began, for this very picture.
  base::Seconds time_since(base::Ticks age) const { return age - base::Seconds(base::Ticks(1)) * (1 - between); }
};

// With the action's own label and state.
ui::Button button_for(const Page& page, Action action, Emphasis emphasis = Emphasis::normal,
                      const base::Icon* icon = nullptr);
ui::Button icon_button_for(const Page& page, Action action, const base::Icon& icon,
                           Emphasis emphasis = Emphasis::quiet);

// A widget that chooses a language has its code after this for an id.
inline constexpr std::string_view language_prefix = "language.";
// Cuts its place off the right of `row`, unless there is only one language.
void language_button(const Page& page, Rect& row, ui::Color ground = {});

void action_button(const Page& page, Rect area, Action action, const ui::Button& button);
inline void action_button(const Page& page, Rect area, Action action) {
  action_button(page, area, action, button_for(page, action));
}

}  // namespace vivarium::screens
