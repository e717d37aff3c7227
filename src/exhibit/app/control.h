// The name of each control. Its row in controls/ says all the rest.
#pragma once

#include <cstdint>

namespace vivarium::exhibit {

// clang-format off: a topic to a line
enum class Control : std::uint8_t {
  // Ways to other screens.
  home, enter, play, tour, challenges, carry_to_lab,
  // The lab's run and board.
  toggle_running, restart, step, step_back, faster, slower, speed, timeline, reset, randomize, clear, undo, redo, go_to,
  step_size,
  // Patterns and files.
  load_preset, load_recovered, patterns, drawings, open, save, screenshot, share, pick_rule, type_rule, info,
  // Tools.
  draw_tool, erase_tool, stamp_tool, rotate, flip, advance, retreat, select_tool, select_all, cut, copy, paste, remove,
  remove_outside, fill, move_tool, why_tool, what_if_tool, stop_comparing,
  // Explaining.
  names, guide, lesson, continue_lesson, skip_lesson, lesson_to_challenges,
  // The view, and the board's edges.
  fit, follow, zoom_in, zoom_out, pan, walls, wrap, open_edges, larger_board, smaller_board, fold,
  // Sheets, questions and the window.
  more, menu, tools, rules, language, about, help, access, large_text, high_contrast, less_motion, lowered, submit, confirm, cancel, leave, stay,
  afresh, board_only, fullscreen, go_back, quit,
  // Play.
  pause_play, clear_play, undo_play, mirror, worlds, move_finger, tap_finger, flick_finger, call_off, things, creatures, name, match,
  // A name.
  spell, draw_name, erase_letter, wipe_picture, unwipe_picture, build_name, build_again, take_name_home, wake_name,
  // A match.
  players, start_match, stop_match, move_in_match, tap_in_match, flick_in_match,
  // Inventing a rule.
  invent, run_invention, restart_invention, reseed, hurry, compare, undo_invention, redo_invention, rename, add_state, add_sentence,
  save_numbers, play_invention,
  // A challenge.
  move_in_challenge, tap_in_challenge, switch_input, try_attempt, again, hint, next_challenge, todays_record,
  best_record, look_closer, new_class,
  // The staff panel.
  show_visits, download_counts, stay_open, clear_records, reload, shut_down,
  count,
};
// clang-format on

}  // namespace vivarium::exhibit
