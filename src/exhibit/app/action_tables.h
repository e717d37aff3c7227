// The parts of the table of actions, and what their rows are written with.
#pragma once

#include "exhibit/app/actions.h"

namespace vivarium::exhibit {

std::vector<ActionInfo> common_actions();
std::vector<ActionInfo> lab_actions();
std::vector<ActionInfo> selection_actions();
std::vector<ActionInfo> play_actions();
std::vector<ActionInfo> challenge_actions();
std::vector<ActionInfo> drawing_actions();
std::vector<ActionInfo> control_actions();

using Scope = ActionInfo::Scope;
using Which = const Argument&;

inline ActionInfo not_in_kiosk(ActionInfo row) {
  row.in_kiosk = false;
  return row;
}

inline ActionInfo offered_if(ActionInfo::Test test, ActionInfo row) {
  row.offered = test;
  return row;
}

inline ActionInfo repeating(ActionInfo row) {
  row.repeats = true;
  return row;
}

inline ActionInfo beside_typing(ActionInfo row) {
  row.beside_typing = true;
  return row;
}

template <Sheet Choice>
ActionInfo sheet(Action action, std::string_view id, Scope scope, std::vector<std::string_view> keys) {
  return {action, id, scope, std::move(keys), [](Exhibit& e, Which) { e.session().dialogs.toggle(Choice); }};
}

// The arrows, in the order that rows give their keys.
inline life::Cell arrow_way(Which key) {
  constexpr std::array<life::Cell, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  return ways.at(std::get<std::uint64_t>(key) % ways.size());
}

}  // namespace vivarium::exhibit
