// Every screen, with all that is particular to it.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

struct ScreenParts {
  exhibit::ScreenBehavior behavior;
  // Tells the exhibit where its cells are on the screen. It follows input and time, and never drawing.
  void (*place)(const Page&, exhibit::Exhibit&) = [](const Page& /*page*/, exhibit::Exhibit& /*exhibit*/) {};
  // Its widgets and words, and what lies behind them.
  void (*controls)(const Page&) = [](const Page& /*page*/) {};
  base::ScreenImage (*scenery)(const Page&) = [](const Page& /*page*/) { return base::ScreenImage{}; };
  // The sheets that it shows in a form of its own.
  std::vector<exhibit::Sheet> own_sheets;
  // The widget that gets the press which ends the tour, if any. The tour then gives way sooner.
  std::string_view takes_waking_press;
  // Whether it has controls or cells to tap near the top, and so comes down for a visitor who asks.
  bool can_be_lowered = false;
  // How long the pattern before this one has been fading out, if it still is.
  std::optional<base::Ticks> (*inner_fade)(const exhibit::Exhibit&) = [](const exhibit::Exhibit& /*exhibit*/) {
    return std::optional<base::Ticks>();
  };
};

const ScreenParts& parts_of(exhibit::Screen screen);
inline const exhibit::ScreenBehavior& behavior_of(exhibit::Screen screen) { return parts_of(screen).behavior; }

}  // namespace vivarium::screens
