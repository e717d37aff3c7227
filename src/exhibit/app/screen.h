// What the exhibit knows of a screen. Each one's row in interface/screens/screen_table.cpp gives this with its looks.
#pragma once

#include <string_view>

#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Exhibit;

enum class Screen : std::uint8_t { hero, lab, play, challenges, challenge, tour, ambient, staff, closed };

// Who a screen is for, which decides what input does there and what happens when none comes.
enum class Audience : std::uint8_t {
  newcomer,   // it waits for a choice, and gives way to the tour
  visitor,    // somebody is at work on it, and a kiosk counts a visit
  passer_by,  // it runs by itself, and a press ends it
  onlooker,   // it runs by itself, whatever is pressed
  staff,
  nobody,  // it is dark
};

inline bool runs_by_itself(Audience audience) {
  return audience == Audience::passer_by || audience == Audience::onlooker;
}

struct ScreenBehavior {
  struct Tick {
    base::WaitPolicy policy{};
    Accessibility accessibility;
    bool is_leaving = false;
  };

  Screen screen{};
  std::string_view name;  // in a journal's state
  Audience audience{};
  // The cells that it shows. The lab's stand in for none.
  const Simulation& (*cells)(const Exhibit&) = nullptr;
  // While it is up or fading out. Gives the generations that were dropped.
  life::Generation (*tick)(Exhibit&, Tick) = [](Exhibit& /*exhibit*/, Tick /*tick*/) { return life::Generation{0}; };
  // Whether a replay must wait for work of its own.
  bool (*busy)(const Exhibit&) = [](const Exhibit& /*exhibit*/) { return false; };
  // Whether its picture stands still, as far as the session does not say.
  bool (*at_rest)(const Exhibit&) = [](const Exhibit& /*exhibit*/) { return true; };
  // For Escape: ends the topmost thing of its own, and gives whether there was any.
  bool (*let_go)(Exhibit&) = [](Exhibit& /*exhibit*/) { return false; };
  // When the settings are read while it is up.
  void (*restart)(Exhibit&) = [](Exhibit& /*exhibit*/) {};
};

using ScreenLookup = const ScreenBehavior& (*)(Screen);

}  // namespace vivarium::exhibit
