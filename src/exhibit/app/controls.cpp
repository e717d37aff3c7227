#include "exhibit/app/controls.h"

#include "base/enum_table.h"
#include "exhibit/app/controls/challenge.h"
#include "exhibit/app/controls/general.h"
#include "exhibit/app/controls/invent.h"
#include "exhibit/app/controls/patterns.h"
#include "exhibit/app/controls/play.h"
#include "exhibit/app/controls/running.h"
#include "exhibit/app/controls/things.h"
#include "exhibit/app/controls/tools.h"
#include "exhibit/app/controls/view.h"

namespace vivarium::exhibit {
namespace {

constexpr auto control_table =
    [](const auto&... parts) {
      std::array<ControlInfo, (sizeof parts + ...) / sizeof(ControlInfo)> all;
      auto next = all.begin();
      ((next = std::ranges::copy(parts, next).out), ...);
      return all;
    }(rows::of_play, rows::of_things, rows::of_a_name, rows::of_a_match, rows::of_inventing, rows::of_a_challenge,
      rows::between_screens, rows::of_running, rows::of_patterns, rows::of_tools, rows::of_explaining,
      rows::of_the_view, rows::of_sheets, rows::of_the_staff);

struct Binding {
  const ControlInfo* row = nullptr;
  std::size_t place = 0;  // among its keys
};

// A key may have one control on each screen.
Binding binding(std::string_view chord, const Exhibit& exhibit) {
  Binding found;
  for (const ControlInfo& row : control_table) {
    const auto* key = std::ranges::find(row.keys, chord);
    if (key != row.keys.end() && (found.row == nullptr || holds(row.scope, exhibit)))
      found = {&row, static_cast<std::size_t>(key - row.keys.begin())};
  }
  return found;
}

bool is_for_the_field(const ControlInfo* bound, const Exhibit& exhibit) {
  return exhibit.is_typing() && (bound == nullptr || !bound->works_while_typing);
}

std::string label_key(const ControlInfo& row) {
  return row.words.empty() ? fmt::format("label.{}", row.id) : std::string(row.words);
}

void act_on(const ControlInfo& row, std::size_t key, Exhibit& e) {
  if (!has_effect(row.control, e)) return;
  if (row.sheet != Sheet::none) e.session().notices.dismiss();  // it could cover what opens
  if (row.on_press != nullptr) row.on_press(e);
  if (row.on_key != nullptr) row.on_key(e, key);
  if (row.sheet != Sheet::none) e.session().dialogs.toggle(row.sheet);
  if (row.on_submit != nullptr) e.session().dialogs.start_typing([&row, &e] { row.on_submit(e); });
}

}  // namespace

bool holds(Scope scope, const Exhibit& exhibit) {
  const bool asking = exhibit.session().dialogs.asking();
  const Audience audience = exhibit.navigator.audience();
  if (const auto* screen = std::get_if<Screen>(&scope)) return exhibit.navigator.screen() == *screen && !asking;
  switch (std::get<Where>(scope)) {
    case Where::question: return asking;
    case Where::hands_on: return audience == Audience::newcomer || audience == Audience::visitor;
    case Where::staff: return audience == Audience::staff;
    default: return true;
  }
}

void perform(const Command& command, Exhibit& exhibit) {
  exhibit.keeper.watch();
  const bool can_wait = command.scope != Scope(Where::at_once) && command.scope != Scope(Where::staff);
  if (can_wait && exhibit.session().tasks.holds_commands()) {
    exhibit.session().waiting_command = [command, &exhibit] { perform(command, exhibit); };
  } else if (holds(command.scope, exhibit)) {
    command.run(exhibit);
  }
}

std::span<const ControlInfo> all_controls() { return control_table; }

std::vector<std::string_view> all_keys() {
  std::vector<std::string_view> keys;
  for (const ControlInfo& row : control_table) keys.insert(keys.end(), row.keys.begin(), row.keys.end());
  return keys;
}

const ControlInfo& info(Control control) { return base::row_for<&ControlInfo::control, control_table>(control); }

const std::string& label_of(Control control, const Words& words) { return words[label_key(info(control))]; }

bool is_hidden(Control control, const Settings& settings) {
  const ControlInfo& row = info(control);
  return (row.can_be_hidden && settings.hides(row.id)) ||
         std::ranges::any_of(row.needs, [&](Control other) { return is_hidden(other, settings); });
}

bool is_in_scope(Control control, const Exhibit& exhibit) { return holds(info(control).scope, exhibit); }

bool is_offered(Control control, const Exhibit& exhibit) {
  const ControlInfo& row = info(control);
  return (exhibit.policy().has_desktop || !row.needs_desktop) && !is_hidden(control, exhibit.settings()) &&
         row.is_shown(exhibit);
}

bool has_effect(Control control, const Exhibit& exhibit) {
  const ControlInfo& row = info(control);
  const auto* screen = std::get_if<Screen>(&row.scope);
  if (screen != nullptr && !behavior_of(*screen).exists(exhibit)) return false;
  return is_offered(control, exhibit) && row.is_enabled(exhibit);
}

Command command::press(Control control, std::size_t key) {
  const ControlInfo& row = info(control);
  return {row.scope, [&row, key](Exhibit& e) {
            if (!has_effect(row.control, e)) return;
            if (row.interrupts) {
              after_others(e, {.key = label_key(row)}, [&row, key, &e] { act_on(row, key, e); });
            } else {
              act_on(row, key, e);
            }
          }};
}

void press_key(std::string_view chord, Exhibit& exhibit) {
  const auto [row, place] = binding(chord, exhibit);
  if (is_for_the_field(row, exhibit)) {
    if (!exhibit.is_spelling()) exhibit.session().dialogs.press(chord);
  } else if (row != nullptr) {
    perform(command::press(row->control, place), exhibit);
  }
}

bool is_for_the_window(std::string_view chord, const Exhibit& exhibit) {
  const ControlInfo* row = binding(chord, exhibit).row;
  return row != nullptr && (row->control == Control::fullscreen || row->control == Control::quit) &&
         is_offered(row->control, exhibit);
}

bool repeats(std::string_view chord, const Exhibit& exhibit) {
  const ControlInfo* row = binding(chord, exhibit).row;
  if (is_for_the_field(row, exhibit)) return chord != "return";
  return exhibit.navigator.audience() == Audience::visitor && (row == nullptr || row->repeats);
}

}  // namespace vivarium::exhibit
