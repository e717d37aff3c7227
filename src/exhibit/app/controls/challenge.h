// A challenge's controls.
#pragma once

#include "exhibit/app/commands.h"

namespace vivarium::exhibit::rows {

constexpr ControlInfo in_challenge(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return {control, id, Screen::challenge, keys};
}

inline Trial& trial(Exhibit& e) { return e.session().challenges.trial(); }
inline bool is_solved(const Exhibit& e) { return e.session().challenges.trial().standing() == Trial::Standing::solved; }
inline bool is_idle(const Exhibit& e) { return e.session().challenges.trial().standing() != Trial::Standing::running; }

// With all of them solved, it leads to the list.
inline void go_to_next(Exhibit& e) {
  const auto next = e.session().challenges.next_in(e.settings().challenges);
  next ? e.session().challenges.open(next) : e.show(Screen::challenges);
  if (next) trial(e).expect_second_tap();
}

inline void show_record(Exhibit& e, Best which) {
  if (const Record* record = e.records.best(trial(e).challenge(), which)) trial(e).show_record(record->cells);
}

inline void look_closer(Exhibit& e) {
  Stage& stage = trial(e).stage();
  const Figure& own = trial(e).attempt().cells;
  stage.is_close() ? stage.draw_back()
                   : stage.close_in_on(own.empty() ? trial(e).challenge().area.center() : own.front());
}

inline void begin_new_class(Exhibit& e) {
  e.session().challenges.start_afresh(e.records);
  e.session().notices.tell(notice::new_class);
}

inline constexpr std::array of_a_challenge{
    in_challenge(Control::move_in_challenge, "nudge", {"left", "right", "up", "down"})
        .does([](Exhibit& e, std::size_t key) { e.session().challenges.input().move(arrows.at(key).way); })
        .repeating(),
    in_challenge(Control::tap_in_challenge, "tap", {"return"}).essential().does([](Exhibit& e) {
      is_solved(e) ? go_to_next(e) : e.session().challenges.input().press_cursor();
    }),
    in_challenge(Control::switch_input, "switch", {"1", "2", "3"})
        .does([](Exhibit& e, std::size_t key) { trial(e).switch_input(key); })
        .enabled_if(is_idle)
        .essential(),
    in_challenge(Control::try_attempt, "try", {"space"}).enabled_if(is_idle).essential().does([](Exhibit& e) {
      trial(e).run();
    }),
    in_challenge(Control::again, "again", {"backspace"}).essential().does([](Exhibit& e) { trial(e).again(); }),
    in_challenge(Control::hint, "hint", {"h"}).does([](Exhibit& e) { trial(e).take_hint(); }),
    in_challenge(Control::next_challenge, "next", {"n"}).does(go_to_next).enabled_if(is_solved).essential(),
    in_challenge(Control::todays_record, "record.today")
        .saying("attempt.today")
        .behind(Control::challenges)
        .does([](Exhibit& e) { show_record(e, Best::today); })
        .shown_if([](const Exhibit& e) { return e.policy().is_shared; }),
    in_challenge(Control::best_record, "record.ever").saying("attempt.ever").does([](Exhibit& e) {
      show_record(e, Best::ever);
    }),
    in_challenge(Control::look_closer, "closer").essential().does(look_closer).enabled_if([](const Exhibit& e) {
      const Trial& open = e.session().challenges.trial();
      return open.standing() == Trial::Standing::edit && open.stage().is_too_fine();
    }),
    ControlInfo{Control::new_class, "new_class", Screen::challenges}
        .does(begin_new_class)
        .shown_if([](const Exhibit& e) { return !e.session().challenges.solved().empty(); })
        .desktop_only(),
};

}  // namespace vivarium::exhibit::rows
