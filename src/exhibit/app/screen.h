// What each screen does. Its row in interface/screens/screens.h says how it looks.
#pragma once

#include <string_view>

#include "exhibit/app/control.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Exhibit;

enum class Screen : std::uint8_t {
  hero,
  lab,
  play,
  name,
  match,
  invent,
  challenges,
  challenge,
  tour,
  ambient,
  staff,
  closed,
  count
};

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

const Simulation& lab_cells(const Exhibit& exhibit);

struct ScreenBehavior {
  struct Tick {
    base::WaitPolicy policy{};
    Accessibility accessibility;
  };

  Screen screen{};
  std::string_view name;  // in a journal's state
  Audience audience{};
  std::optional<Control> way_in;  // it is hidden along with that
  // Whether what it shows has been made. Until then, its controls have nothing to ask about.
  bool (*exists)(const Exhibit&) = [](const Exhibit& /*exhibit*/) { return true; };
  // The cells that it shows. The lab's stand in for none.
  const Simulation& (*cells)(const Exhibit&) = lab_cells;
  // Takes note of where they are in the window. It follows input and time, and never drawing.
  void (*place)(Exhibit&, const Placement&) = [](Exhibit& /*exhibit*/, const Placement& /*placement*/) {};
  // While it is up or, unless it is a visitor's, fading out. Gives the generations that were dropped.
  life::Generation (*tick)(Exhibit&, Tick) = [](Exhibit& /*exhibit*/, Tick /*tick*/) { return life::Generation{0}; };
  // Whether a replay must wait for work of its own.
  bool (*busy)(const Exhibit&) = [](const Exhibit& /*exhibit*/) { return false; };
  // Whether its picture stands still, as far as the session does not say.
  bool (*at_rest)(const Exhibit&) = [](const Exhibit& /*exhibit*/) { return true; };
  // For Escape: ends the topmost thing of its own, and gives whether there was any.
  bool (*let_go)(Exhibit&) = [](Exhibit& /*exhibit*/) { return false; };
  // When the settings are read while it is up.
  void (*restart)(Exhibit&) = [](Exhibit& /*exhibit*/) {};
  // How long the pattern before this one has been fading out, if it still is.
  std::optional<base::Ticks> (*inner_fade)(const Exhibit&) = [](const Exhibit& /*exhibit*/) {
    return std::optional<base::Ticks>();
  };
};

const ScreenBehavior& behavior_of(Screen screen);

}  // namespace vivarium::exhibit
