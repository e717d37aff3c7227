#include "exhibit/app/actions.h"

#include "exhibit/app/action_tables.h"

namespace vivarium::exhibit {
namespace {

bool in_scope(ActionInfo::Scope scope, const Exhibit& exhibit) {
  const bool asking = exhibit.session().dialogs.asking();
  const Audience audience = exhibit.navigator.audience();
  switch (scope) {
    case Scope::hero: return audience == Audience::newcomer;
    case Scope::lab: return exhibit.navigator.screen() == Screen::lab && !asking;
    case Scope::play: return exhibit.navigator.screen() == Screen::play && !asking;
    case Scope::challenge: return exhibit.navigator.screen() == Screen::challenge && !asking;
    case Scope::question: return asking;
    case Scope::hands_on: return audience == Audience::newcomer || audience == Audience::visitor;
    case Scope::staff: return audience == Audience::staff;
    case Scope::board:
    case Scope::anywhere: break;
  }
  return true;
}

// A key may have one action on each screen.
std::optional<Command> binding(std::string_view chord, const Exhibit& exhibit) {
  std::optional<Command> found;
  for (const ActionInfo& row : keyed_actions()) {
    const auto key = std::ranges::find(row.keys, chord);
    if (key != row.keys.end() && (!found || in_scope(row.scope, exhibit)))
      found = Command{row.action, static_cast<std::uint64_t>(key - row.keys.begin())};
  }
  return found;
}

bool is_for_the_field(const std::optional<Command>& bound, const Exhibit& exhibit) {
  return exhibit.session().dialogs.typing() && !(bound && info(bound->action).beside_typing);
}

// Those with keys come first, and of those a screen's own. The lab's are among the common ones.
std::span<const ActionInfo> all_actions() {
  static const std::vector<ActionInfo> table = [] {
    std::vector<ActionInfo> rows;
    for (const auto part : {play_actions, challenge_actions, lab_actions, selection_actions, common_actions,
                            drawing_actions, control_actions})
      std::ranges::move(part(), std::back_inserter(rows));
    std::ranges::sort(rows, {}, [](const ActionInfo& row) {
      return std::tuple{row.keys.empty(), row.action <= Action::quit, row.action};
    });
    return rows;
  }();
  return table;
}

}  // namespace

std::span<const ActionInfo> keyed_actions() {
  const std::span<const ActionInfo> all = all_actions();
  return {all.begin(), std::ranges::partition_point(all, [](const ActionInfo& row) { return !row.keys.empty(); })};
}

const ActionInfo& info(Action action) { return *std::ranges::find(all_actions(), action, &ActionInfo::action); }

bool is_in_scope(Action action, const Exhibit& exhibit) { return in_scope(info(action).scope, exhibit); }

bool is_offered(Action action, const Exhibit& exhibit) {
  const ActionInfo& row = info(action);
  return (!exhibit.kiosk || row.in_kiosk) && !exhibit.settings().hides(row.id) &&
         (row.offered == nullptr || row.offered(exhibit));
}

bool has_effect(Action action, const Exhibit& exhibit) {
  const ActionInfo& row = info(action);
  if (row.scope == Scope::challenge && !exhibit.session().challenges.has_trial()) return false;
  return is_offered(action, exhibit) && (row.has_effect == nullptr || row.has_effect(exhibit));
}

bool is_selected(Action action, const Exhibit& exhibit) {
  const ActionInfo& row = info(action);
  return row.selected != nullptr && row.selected(exhibit);
}

void perform(const Command& command, Exhibit& exhibit) {
  const ActionInfo& row = info(command.action);
  Session& session = exhibit.session();
  exhibit.keeper.watch();
  if (session.tasks.holds_commands() && row.scope != ActionInfo::Scope::anywhere &&
      row.scope != ActionInfo::Scope::staff) {
    session.waiting_command = [command, &exhibit] { perform(command, exhibit); };
  } else if (in_scope(row.scope, exhibit) && has_effect(row.action, exhibit))
    row.perform(exhibit, command.argument);
}

void press(std::string_view chord, Exhibit& exhibit) {
  const auto bound = binding(chord, exhibit);
  if (is_for_the_field(bound, exhibit)) {
    exhibit.session().dialogs.field.press(chord);
    if (chord == "return") exhibit.session().submit();
  } else if (bound) {
    perform(*bound, exhibit);
  }
}

bool is_for_the_window(std::string_view chord, const Exhibit& exhibit) {
  const auto bound = binding(chord, exhibit);
  return bound && (bound->action == Action::fullscreen || bound->action == Action::quit) &&
         is_offered(bound->action, exhibit);
}

bool repeats(std::string_view chord, const Exhibit& exhibit) {
  const auto bound = binding(chord, exhibit);
  if (is_for_the_field(bound, exhibit)) return chord != "return";
  return exhibit.navigator.audience() == Audience::visitor && (!bound || info(bound->action).repeats);
}

}  // namespace vivarium::exhibit
