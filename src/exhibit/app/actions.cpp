#include "exhibit/app/actions.h"

namespace vivarium::exhibit {
namespace {

bool in_scope(ActionInfo::Scope scope, const Exhibit& exhibit) {
  using Scope = ActionInfo::Scope;
  const bool asking = exhibit.session().asking();
  switch (scope) {
    case Scope::hero: return exhibit.screen() == Screen::hero;
    case Scope::lab: return exhibit.screen() == Screen::lab && !asking;
    case Scope::question: return asking;
    case Scope::hero_or_lab: return exhibit.screen() == Screen::hero || exhibit.screen() == Screen::lab;
    case Scope::anywhere: break;
  }
  return true;
}

struct Binding {
  Action action;
  std::size_t which;
};

std::optional<Binding> binding(std::string_view chord) {
  for (const ActionInfo& row : all_actions()) {
    const auto key = std::ranges::find(row.keys, chord);
    if (key != row.keys.end()) return Binding{row.action, static_cast<std::size_t>(key - row.keys.begin())};
  }
  return std::nullopt;
}

bool is_for_the_field(const std::optional<Binding>& bound, const Exhibit& exhibit) {
  return exhibit.session().typing() && !(bound && info(bound->action).beside_typing);
}

}  // namespace

const ActionInfo& info(Action action) { return *std::ranges::find(all_actions(), action, &ActionInfo::action); }

bool is_offered(Action action, const Exhibit& exhibit) { return exhibit.kiosk() == nullptr || info(action).in_kiosk; }

bool has_effect(Action action, const Exhibit& exhibit) {
  const ActionInfo& row = info(action);
  return is_offered(action, exhibit) && (row.has_effect == nullptr || row.has_effect(exhibit));
}

bool is_selected(Action action, const Exhibit& exhibit) {
  const ActionInfo& row = info(action);
  return row.selected != nullptr && row.selected(exhibit);
}

void perform(Action action, Exhibit& exhibit, std::size_t which) {
  if (in_scope(info(action).scope, exhibit) && has_effect(action, exhibit)) info(action).perform(exhibit, which);
}

void press(std::string_view chord, Exhibit& exhibit) {
  const auto bound = binding(chord);
  if (is_for_the_field(bound, exhibit)) {
    exhibit.session().field().press(chord);
    if (chord == "return") exhibit.session().submit();
  } else if (bound) {
    perform(bound->action, exhibit, bound->which);
  }
}

bool is_for_the_window(std::string_view chord, const Exhibit& exhibit) {
  const auto bound = binding(chord);
  return bound && (bound->action == Action::fullscreen || bound->action == Action::quit) &&
         is_offered(bound->action, exhibit);
}

bool repeats(std::string_view chord, const Exhibit& exhibit) {
  const auto bound = binding(chord);
  if (is_for_the_field(bound, exhibit)) return chord != "return";
  return exhibit.screen() == Screen::lab && (!bound || info(bound->action).repeats);
}

}  // namespace vivarium::exhibit
