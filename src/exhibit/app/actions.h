// Everything a visitor can ask for, in one table that buttons, keys and the help sheet all read.
#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

enum class Action : std::uint8_t {
  enter,
  play,
  tour,
  challenges,
  toggle_running,
  restart,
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
  drawings,
  open,
  save,
  screenshot,
  share,
  pick_rule,
  info,
  draw_tool,
  erase_tool,
  stamp_tool,
  rotate,
  flip,  // which way: sideways, upside down
  advance,
  select_tool,
  select_all,
  cut,
  copy,
  paste,
  remove,
  remove_outside,
  fill,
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
  access,
  board_only,
  fullscreen,
  go_back,
  quit,

  // In Play.
  pause_play,
  clear_play,
  undo_play,
  mirror,
  worlds,
  carry_to_lab,
  move_finger,  // which way: left, right, up, down, and then the same while drawing
  tap_finger,
  flick_finger,

  // In a challenge.
  move_in_challenge,  // which way: left, right, up, down
  tap_in_challenge,
  switch_input,  // which one, from 0
  try_attempt,
  again,
  hint,
  next_challenge,

  // These have no keys. Each comment names the argument.
  stir_soup,           // PointerMove
  point_at_board,      // PointerMove
  point_at_play,       // PointerMove
  point_at_challenge,  // PointerMove
  open_challenge,      // its id
  replay_record,       // 0 for today's, 1 for the best ever
  clear_records,
  start_afresh,
  switch_large_text,
  switch_contrast,
  switch_lowered,
  show_visits,
  stay_open,
  open_drawing,  // VersionId, like the next three
  save_drawing,
  delete_drawing,
  turn_card,
  list_more,
  use_mentioned_rule,
  choose_world,  // its id
  demonstrate,   // a species, by its place among all
  turn_wheel,    // Wheel
  press_cursor,  // Cell
  move_cursor,   // CursorMove
  lift_cursor,
  nudge_selection,  // Cell
  type_rule,
  choose_code,  // its place among those of the Share sheet
  copy_link,
  aim_lens,         // Lens, or none
  seek,             // Generation
  set_speed,        // the slider's position
  set_rule,         // Rule
  choose_pattern,   // its id
  choose_language,  // its code
  choose_file,      // its name in the folder
  open_file,        // its path
  paste_text,       // the text, like the next two
  type_text,
  suggest_text,
  edit_text,   // a key
  move_caret,  // characters
  submit,
  dismiss_notice,
  erase_pin_digit,
  submit_pin,
  shut_down,
  reload,
  compose_text,          // the text
  tell_autosave_failed,  // Message
  tell_not_opened,       // Message
  set_clock,             // Clock
};

inline constexpr std::array aid_switches{Action::switch_large_text, Action::switch_contrast, Action::switch_lowered};

// For an action with keys, it is the place of the pressed key among them.
using Argument =
    std::variant<std::uint64_t, std::int64_t, double, std::string, life::Rule, life::Cell, std::optional<Lens>,
                 CursorMove, base::PointerMove, base::Wheel, base::Clock, base::Message, VersionId>;

struct Command {
  Action action{};
  Argument argument;
};

struct ActionInfo {
  // Where it can be asked for. Those of the first seven wait while a task holds commands back; `board` is anywhere but
  // for that.
  enum class Scope : std::uint8_t { hero, lab, play, challenge, question, hands_on, board, staff, anywhere };
  using Test = bool (*)(const Exhibit&);

  Action action{};
  std::string_view id;  // of its widget, and of its words in content/
  Scope scope = Scope::lab;
  std::vector<std::string_view> keys;
  void (*perform)(Exhibit&, const Argument&) = nullptr;
  Test has_effect = nullptr;   // always, if null
  Test selected = nullptr;     // for one of several choices
  Test offered = nullptr;      // whether it is shown at all; always, if null
  bool in_kiosk = true;        // all but what leads to files, or out of the exhibit
  bool repeats = false;        // while its key is held; a switch would only flicker
  bool beside_typing = false;  // its key works while a line is being typed
};

// Those that have keys, in the order of the help sheet.
std::span<const ActionInfo> keyed_actions();
const ActionInfo& info(Action action);

// Whether it can be asked for on the screen that is up.
bool is_in_scope(Action action, const Exhibit& exhibit);
bool is_offered(Action action, const Exhibit& exhibit);
// Whether it would do anything, on its own screen.
bool has_effect(Action action, const Exhibit& exhibit);
bool is_selected(Action action, const Exhibit& exhibit);
// Does nothing unless the action is in scope and has an effect.
void perform(const Command& command, Exhibit& exhibit);
// Performs the action that has this key, if any. While a line is being typed, most keys are its own.
void press(std::string_view chord, Exhibit& exhibit);
// Whether the key is about the window, and not about what is in it.
bool is_for_the_window(std::string_view chord, const Exhibit& exhibit);
// Whether holding the key down should repeat it.
bool repeats(std::string_view chord, const Exhibit& exhibit);

}  // namespace vivarium::exhibit
