// Each screen is two functions: one for its controls and words, and one for what lies behind them.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

void hero_screen(const Page& page);
base::ScreenImage hero_scenery(const Page& page);

void lab_screen(const Page& page);
base::ScreenImage lab_scenery(const Page& page);

void tour_screen(const Page& page);
base::ScreenImage tour_scenery(const Page& page);

void ambient_screen(const Page& page);
base::ScreenImage ambient_scenery(const Page& page);

void staff_screen(const Page& page);
base::ScreenImage staff_scenery(const Page& page);

struct ScreenParts {
  exhibit::Screen screen{};
  std::string_view name;  // in a journal's state
  void (*controls)(const Page&) = [](const Page& /*page*/) {};
  base::ScreenImage (*scenery)(const Page&) = [](const Page& /*page*/) { return base::ScreenImage{}; };
};

inline const ScreenParts& parts_of(exhibit::Screen screen) {
  using exhibit::Screen;
  static const std::vector<ScreenParts> all{{Screen::hero, "hero", hero_screen, hero_scenery},
                                            {Screen::lab, "lab", lab_screen, lab_scenery},
                                            {Screen::tour, "tour", tour_screen, tour_scenery},
                                            {Screen::ambient, "ambient", ambient_screen, ambient_scenery},
                                            {Screen::staff, "staff", staff_screen, staff_scenery},
                                            {Screen::closed, "closed"}};
  return *std::ranges::find(all, screen, &ScreenParts::screen);
}

}  // namespace vivarium::screens
