// The controls of Invent a rule.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/app/inventing.h"

namespace vivarium::exhibit::rows {

constexpr ControlInfo inventing(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return {control, id, Screen::invent, keys};
}

inline Workshop& workshop(Exhibit& e) { return *e.session().workshop; }
inline const Workshop& workshop(const Exhibit& e) { return *e.session().workshop; }

inline void use_typed_name(Exhibit& e) {
  e.session().notices.attempt(notice::not_done, [&] {
    workshop(e).rename(e.session().dialogs.field.text());
    e.session().dialogs.close();
  });
}

inline constexpr std::array of_inventing{
    in_lab(Control::invent, "invent", {"shift+i"}).does(begin_inventing).behind(Control::more, Control::carry_to_lab),
    inventing(Control::run_invention, "start", {"space"}).does([](Exhibit& e) {
      workshop(e).experiment.toggle_running();
    }),
    inventing(Control::restart_invention, "restart", {"home"}).does([](Exhibit& e) {
      workshop(e).experiment.start_over();
    }),
    inventing(Control::reseed, "reseed", {"r"}).does([](Exhibit& e) {
      workshop(e).reseed(e.session().next_seed() % 100'000);
    }),
    inventing(Control::hurry, "hurry", {"f"})
        .does([](Exhibit& e) { workshop(e).experiment.is_fast = !workshop(e).experiment.is_fast; })
        .selected_if([](const Exhibit& e) { return workshop(e).experiment.is_fast; }),
    inventing(Control::compare, "compare", {"c"})
        .does([](Exhibit& e) { workshop(e).switch_comparing(); })
        .selected_if([](const Exhibit& e) { return workshop(e).compares(); }),
    inventing(Control::undo_invention, "undo", {"ctrl+z"})
        .does([](Exhibit& e) { workshop(e).undo(); })
        .enabled_if([](const Exhibit& e) { return workshop(e).can_undo(); })
        .repeating(),
    inventing(Control::redo_invention, "redo", {"ctrl+y", "ctrl+shift+z"})
        .does([](Exhibit& e) { workshop(e).redo(); })
        .enabled_if([](const Exhibit& e) { return workshop(e).can_redo(); })
        .behind(Control::undo_invention)
        .repeating(),
    inventing(Control::rename, "rename").opens(Sheet::rename).submitting(use_typed_name).shown_if([](const Exhibit& e) {
      return has_keyboard(e) || e.host().is_a_page;
    }),
    inventing(Control::add_state, "state.add")
        .does([](Exhibit& e) { workshop(e).add_state(); })
        .enabled_if([](const Exhibit& e) { return workshop(e).draft().states.size() <= most_own_states; }),
    inventing(Control::add_sentence, "sentence.add")
        .does([](Exhibit& e) { workshop(e).add_sentence(); })
        .enabled_if([](const Exhibit& e) { return workshop(e).draft().clauses.size() < most_own_sentences; }),
    inventing(Control::save_numbers, "numbers", {"ctrl+s"}).does(save_numbers).desktop_only(),
    inventing(Control::play_invention, "invent.play", {"p"})
        .does(play_invention)
        .behind(Control::play, Control::worlds)
        .shown_if([](const Exhibit& e) { return !e.settings().hides("world.lab"); }),
};

}  // namespace vivarium::exhibit::rows
