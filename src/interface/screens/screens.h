// How each screen looks. Its row in exhibit/app/screen.cpp says what it does.
#pragma once

#include "base/enum_table.h"
#include "interface/screens/page.h"

namespace vivarium::screens {

struct ScreenLook {
  // Where its cells are.
  exhibit::Placement (*place)(const Page&) = [](const Page& /*page*/) { return exhibit::Placement{}; };
  // Its widgets and words, and what lies behind them.
  void (*controls)(const Page&) = [](const Page& /*page*/) {};
  base::ScreenImage (*scenery)(const Page&) = [](const Page& /*page*/) { return base::ScreenImage{}; };
  // Whether it shows the sheets that have a tray in that form, by itself.
  bool has_trays = false;
  // The widget that gets the press which ends the tour, if any. The tour then gives way sooner.
  std::string_view takes_waking_press;
  // Whether it has controls or cells to tap near the top, and so comes down for a visitor who asks.
  bool can_be_lowered = false;
  // The keys of its title and of its summary, for a screen reader.
  std::string_view title;
  std::string_view summary;
};

// Each is in the file that draws it.
extern const ScreenLook hero_look, lab_look, play_look, name_look, match_look, invent_look, challenge_list_look,
    challenge_look, tour_look, ambient_look, staff_look;
inline constexpr ScreenLook dark_look;

using ScreenRow = std::pair<exhibit::Screen, const ScreenLook*>;
inline constexpr auto screen_looks = std::to_array<ScreenRow>({{exhibit::Screen::hero, &hero_look},
                                                               {exhibit::Screen::lab, &lab_look},
                                                               {exhibit::Screen::play, &play_look},
                                                               {exhibit::Screen::name, &name_look},
                                                               {exhibit::Screen::match, &match_look},
                                                               {exhibit::Screen::invent, &invent_look},
                                                               {exhibit::Screen::challenges, &challenge_list_look},
                                                               {exhibit::Screen::challenge, &challenge_look},
                                                               {exhibit::Screen::tour, &tour_look},
                                                               {exhibit::Screen::ambient, &ambient_look},
                                                               {exhibit::Screen::staff, &staff_look},
                                                               {exhibit::Screen::closed, &dark_look}});

inline const ScreenLook& look_of(exhibit::Screen screen) {
  return *base::row_for<&ScreenRow::first, screen_looks>(screen).second;
}

}  // namespace vivarium::screens
