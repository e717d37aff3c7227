// The actions of Play that have keys.
#include "exhibit/app/action_tables.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit {
namespace {

void move_finger(Exhibit& exhibit, const Argument& key) {
  constexpr std::uint64_t plain_arrows = 4;
  exhibit.play().keyboard.move(arrow_way(key), std::get<std::uint64_t>(key) >= plain_arrows);
}

void carry_to_lab(Exhibit& exhibit, const Argument& /*key*/) {
  exhibit.show(Screen::lab);
  exhibit.session().carry_to_lab();
}

}  // namespace

std::vector<ActionInfo> play_actions() {
  using Key = const Argument&;
  constexpr auto play = ActionInfo::Scope::play;
  return {
      {.action = Action::move_finger,
       .id = "finger",
       .scope = play,
       .keys = {"left", "right", "up", "down", "shift+left", "shift+right", "shift+up", "shift+down"},
       .perform = move_finger,
       .repeats = true},
      {Action::tap_finger, "plant", play, {"return"}, [](Exhibit& e, Key) { e.play().keyboard.tap(); }},
      {Action::flick_finger, "flick", play, {"f"}, [](Exhibit& e, Key) { e.play().keyboard.flick(); }},
      {Action::pause_play, "start", play, {"space"}, [](Exhibit& e, Key) { e.play().toggle_running(); }},
      {Action::clear_play, "clear", play, {"c"}, [](Exhibit& e, Key) { e.play().clear(); }},
      {Action::undo_play,
       "undo",
       play,
       {"ctrl+z"},
       [](Exhibit& e, Key) { e.play().undo(); },
       [](const Exhibit& e) { return e.play().can_undo(); }},
      {Action::mirror,
       "mirror",
       play,
       {"m"},
       [](Exhibit& e, Key) { e.play().strokes.mirrors = !e.play().strokes.mirrors; },
       nullptr,
       [](const Exhibit& e) { return e.play().strokes.mirrors; }},
      {Action::worlds,
       "worlds",
       play,
       {"w"},
       [](Exhibit& e, Key) { e.session().dialogs.toggle(Sheet::worlds); },
       nullptr,
       [](const Exhibit& e) { return e.session().dialogs.sheet() == Sheet::worlds; },
       [](const Exhibit& e) { return worlds_in(e.settings()).size() > 1; }},
      {Action::carry_to_lab, "lab", play, {"l"}, carry_to_lab},
  };
}

}  // namespace vivarium::exhibit
