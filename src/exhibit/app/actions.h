// Everything a visitor can ask for, in one table that buttons, keys and the help sheet all read.
#pragma once

#include <span>
#include <string_view>

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

enum class Action : std::uint8_t {
  enter,
  tour,
  toggle_running,
  step,
  step_back,
  faster,
  slower,
  reset,
  randomize,
  clear,
  undo,
  redo,
  go_to,
  load_preset,  // which one, from 0
  load_recovered,
  patterns,
  open,
  save,
  screenshot,
  pick_rule,
  draw_tool,
  erase_tool,
  stamp_tool,
  rotate,
  flip,
  select_tool,
  select_all,
  cut,
  copy,
  paste,
  remove,
  move_tool,
  why_tool,
  what_if_tool,
  stop_comparing,
  names,
  guide,
  lesson,
  continue_lesson,
  fit,
  follow,
  zoom_in,
  zoom_out,
  pan,  // which way: left, right, up, down
  walls,
  wrap,
  open_edges,
  larger_board,
  smaller_board,
  confirm,
  more,
  rules,
  language,
  about,
  help,
  fullscreen,
  go_back,
  quit,
};

struct ActionInfo {
  enum class Scope : std::uint8_t { hero, lab, question, hero_or_lab, anywhere };
  using Test = bool (*)(const Exhibit&);

  Action action{};
  std::string_view id;  // of its widget, and of its words in content/
  Scope scope = Scope::lab;
  std::vector<std::string_view> keys;  // the place of the pressed key among these is the action's `which`
  void (*perform)(Exhibit&, std::size_t which) = nullptr;
  Test has_effect = nullptr;   // always, if null
  Test selected = nullptr;     // for one of several choices
  bool in_kiosk = true;        // all but what leads to files, or out of the exhibit
  bool repeats = false;        // while its key is held; a switch would only flicker
  bool beside_typing = false;  // its key works while a line is being typed
};

std::span<const ActionInfo> all_actions();
const ActionInfo& info(Action action);

bool is_offered(Action action, const Exhibit& exhibit);
// Whether it would do anything, on its own screen.
bool has_effect(Action action, const Exhibit& exhibit);
bool is_selected(Action action, const Exhibit& exhibit);
// Does nothing unless the action is in scope and has an effect.
void perform(Action action, Exhibit& exhibit, std::size_t which = 0);
// Performs the action that has this key, if any. While a line is being typed, most keys are its own.
void press(std::string_view chord, Exhibit& exhibit);
// Whether the key is about the window, and not about what is in it.
bool is_for_the_window(std::string_view chord, const Exhibit& exhibit);
// Whether holding the key down should repeat it.
bool repeats(std::string_view chord, const Exhibit& exhibit);

}  // namespace vivarium::exhibit
