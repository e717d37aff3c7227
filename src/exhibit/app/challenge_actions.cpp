// The actions of a challenge that have keys.
#include "exhibit/app/action_tables.h"

namespace vivarium::exhibit {
namespace {

Trial& trial(Exhibit& exhibit) { return exhibit.session().challenges.trial(); }
Trial::Standing standing(const Exhibit& exhibit) { return exhibit.session().challenges.trial().standing(); }

// With all of them solved, it leads to the list.
void go_to_next(Exhibit& exhibit, Which /*which*/) {
  const auto next = exhibit.session().challenges.next_in(exhibit.settings().challenges);
  if (next) exhibit.session().challenges.open(next);
  if (!next) exhibit.show(Screen::challenges);
}

void press_enter(Exhibit& exhibit, Which key) {
  if (standing(exhibit) == Trial::Standing::solved) {
    go_to_next(exhibit, key);
  } else {
    exhibit.session().challenges.input().press_cursor();
  }
}

}  // namespace

std::vector<ActionInfo> challenge_actions() {
  return {
      repeating({Action::move_in_challenge,
                 "nudge",
                 Scope::challenge,
                 {"left", "right", "up", "down"},
                 [](Exhibit& e, Which key) { e.session().challenges.input().move(arrow_way(key)); }}),
      {Action::tap_in_challenge, "tap", Scope::challenge, {"return"}, press_enter},
      {Action::switch_input,
       "switch",
       Scope::challenge,
       {"1", "2", "3"},
       [](Exhibit& e, Which key) { trial(e).switch_input(std::get<std::uint64_t>(key)); },
       [](const Exhibit& e) { return standing(e) != Trial::Standing::running; }},
      {Action::try_attempt,
       "try",
       Scope::challenge,
       {"space"},
       [](Exhibit& e, Which) { trial(e).run(); },
       [](const Exhibit& e) { return standing(e) != Trial::Standing::running; }},
      {Action::again, "again", Scope::challenge, {"backspace"}, [](Exhibit& e, Which) { trial(e).again(); }},
      {Action::hint, "hint", Scope::challenge, {"h"}, [](Exhibit& e, Which) { trial(e).take_hint(); }},
      {Action::next_challenge,
       "next",
       Scope::challenge,
       {"n"},
       go_to_next,
       [](const Exhibit& e) { return standing(e) == Trial::Standing::solved; }},
  };
}

}  // namespace vivarium::exhibit
