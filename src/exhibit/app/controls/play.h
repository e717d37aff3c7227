// Play's controls.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit::rows {

constexpr ControlInfo in_play(Control control, std::string_view id, decltype(ControlInfo::keys) keys) {
  return {control, id, Screen::play, keys};
}

inline constexpr std::array of_play{
    in_play(Control::pause_play, "start", {"space"}).does([](Exhibit& e) { e.play().toggle_running(); }),
    in_play(Control::clear_play, "clear", {"c"}).does([](Exhibit& e) { e.play().clear(); }),
    in_play(Control::undo_play, "undo", {"ctrl+z"})
        .does([](Exhibit& e) { e.play().undo(); })
        .enabled_if([](const Exhibit& e) { return e.play().can_undo(); }),
    in_play(Control::mirror, "mirror", {"m"})
        .does([](Exhibit& e) { e.play().strokes.mirrors = !e.play().strokes.mirrors; })
        .selected_if([](const Exhibit& e) { return e.play().strokes.mirrors; }),
    in_play(Control::worlds, "worlds", {"w"}).opens(Sheet::worlds).shown_if([](const Exhibit& e) {
      return worlds_in(e.settings()).size() > 1;
    }),
    in_play(Control::carry_to_lab, "lab", {"l"}).behind(Control::enter).does([](Exhibit& e) {
      e.show(Screen::lab);
      e.session().carrier.to_lab();
    }),
    in_play(Control::move_finger, "finger",
            {"left", "right", "up", "down", "shift+left", "shift+right", "shift+up", "shift+down"})
        .does([](Exhibit& e, std::size_t key) { e.play().keyboard.move(arrows.at(key % 4).way, key >= 4); })
        .repeating(),
    in_play(Control::tap_finger, "plant", {"return"}).does([](Exhibit& e) { e.play().keyboard.tap(); }),
    in_play(Control::flick_finger, "flick", {"f"}).does([](Exhibit& e) { e.play().keyboard.flick(); }),
};

}  // namespace vivarium::exhibit::rows
