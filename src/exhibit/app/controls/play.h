// Play's controls.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit::rows {

constexpr ControlInfo in_play(Control control, std::string_view id, decltype(ControlInfo::keys) keys) {
  return {control, id, Screen::play, keys};
}

// A creature that is waiting takes the keys.
constexpr ControlInfo finger(Control control, Screen screen) {
  return ControlInfo{
      control, "finger", screen, {"left", "right", "up", "down", "shift+left", "shift+right", "shift+up", "shift+down"}}
      .does([](Exhibit& e, std::size_t key) {
        Play& play = play_on_screen(e);
        const life::Cell way = arrows.at(key % 4).way;
        if (!play.creatures.nudge(way, play.board().surface().box())) play.keyboard.move(way, key >= 4);
      })
      .repeating();
}

constexpr ControlInfo plant(Control control, Screen screen) {
  return ControlInfo{control, "plant", screen, {"return"}}.does([](Exhibit& e) {
    if (!play_on_screen(e).creatures.land_waiting()) play_on_screen(e).keyboard.tap();
  });
}

constexpr ControlInfo flick(Control control, Screen screen) {
  return ControlInfo{control, "flick", screen, {"f"}}.does([](Exhibit& e) { play_on_screen(e).keyboard.flick(); });
}

inline constexpr std::array of_play{
    in_play(Control::pause_play, "start", {"space"}).does([](Exhibit& e) { e.play().toggle_running(); }),
    in_play(Control::clear_play, "clear", {"c"}).does([](Exhibit& e) { e.play().clear(); }).interrupting(),
    in_play(Control::undo_play, "undo", {"ctrl+z"})
        .does([](Exhibit& e) { e.play().undo(); })
        .interrupting()
        .enabled_if([](const Exhibit& e) { return e.play().can_undo(); }),
    in_play(Control::mirror, "mirror", {"m"})
        .does([](Exhibit& e) { e.play().strokes.mirrors = !e.play().strokes.mirrors; })
        .selected_if([](const Exhibit& e) { return e.play().strokes.mirrors; }),
    in_play(Control::worlds, "worlds", {"w"}).opens(Sheet::worlds).shown_if([](const Exhibit& e) {
      return worlds_in(e.settings()).size() > 1;
    }),
    in_play(Control::carry_to_lab, "lab", {"l"}).behind(Control::enter).interrupting().does([](Exhibit& e) {
      e.show(Screen::lab);
      e.session().carrier.to_lab();
    }),
    finger(Control::move_finger, Screen::play),
    plant(Control::tap_finger, Screen::play),
    flick(Control::flick_finger, Screen::play),
    ControlInfo{Control::call_off, "call_off", Where::at_once}.essential().does(
        [](Exhibit& e) { e.session().interruption.call_off(); }),
};

}  // namespace vivarium::exhibit::rows
