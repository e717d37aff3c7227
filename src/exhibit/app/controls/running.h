// The lab's controls for the run, and for the board as a whole.
#pragma once

#include "exhibit/app/commands.h"

namespace vivarium::exhibit::rows {

inline bool is_past_the_start(const Exhibit& e) {
  return e.lab().simulation.position() > e.lab().document().start().generation();
}

inline bool can_step(const Exhibit& e) {
  const Simulation& simulation = e.lab().simulation;
  return !simulation.running() && !simulation.jump() && simulation.can_advance();
}

inline bool can_restart(const Exhibit& e) { return is_past_the_start(e) || e.lab().document().has_earlier_start(); }

inline void restart(Exhibit& e) {
  Lab& lab = e.lab();
  if (lab.document().has_earlier_start()) {
    lab.changes.make({&Document::start_over, cost_of(lab.board())});
  } else {
    lab.simulation.seek(lab.document().start().generation());
  }
}

inline void step_back(Exhibit& e) {
  Simulation& simulation = e.lab().simulation;
  simulation.seek(simulation.position() - std::min(simulation.position(), simulation.stride));
}

// To what was loaded; in the lesson, to what was drawn.
inline void reset(Exhibit& e) { e.session().lessons.lesson() ? restart(e) : e.lab().reset(); }
inline bool can_reset(const Exhibit& e) {
  return e.session().lessons.lesson() ? e.lab().document().has_run() : !e.lab().document().is_as_loaded();
}

// A passer-by will draw next, with a finger, and may not know how to zoom.
inline void clear(Exhibit& e) {
  e.lab().clear(e.lab().board().rule(), [&camera = e.lab().camera(), zooms = e.policy().is_shared] {
    constexpr double finger = 20;
    if (zooms && camera.view().pitch < finger * camera.viewport().scale) camera.frame(life::Box::centered({5, 5}));
  });
}

inline void go_to_typed(Exhibit& e) {
  const auto generation = e.session().typed_generation();
  if (!generation) return;
  e.session().dialogs.close();
  e.session().tasks.jump_to(*generation);
}

inline void use_typed_step_size(Exhibit& e) {
  const auto size = e.session().typed_step_size();
  if (!size) return;
  e.session().dialogs.close();
  e.lab().simulation.stride = *size;
}

inline constexpr std::array of_running{
    in_lab(Control::toggle_running, "start", {"space"})
        .does([](Exhibit& e) { e.lab().simulation.toggle_running(); })
        .enabled_if([](const Exhibit& e) { return e.lab().simulation.running() || e.lab().simulation.can_advance(); }),
    in_lab(Control::restart, "restart", {"home"}).does(restart).enabled_if(can_restart),
    in_lab(Control::step, "step", {"n", "right"}).enabled_if(can_step).repeating().does([](Exhibit& e) {
      e.lab().simulation.step();
    }),
    in_lab(Control::step_back, "back", {"left"}).does(step_back).enabled_if(is_past_the_start).repeating(),
    in_lab(Control::faster, "faster", {"+", "=", "shift+=", "shift++", "keypad +"})
        .does([](Exhibit& e) { e.lab().simulation.speed.faster(); })
        .enabled_if([](const Exhibit& e) { return !e.lab().simulation.speed.is_fastest(); })
        .behind(Control::speed)
        .repeating(),
    in_lab(Control::slower, "slower", {"-", "keypad -"})
        .does([](Exhibit& e) { e.lab().simulation.speed.slower(); })
        .enabled_if([](const Exhibit& e) { return !e.lab().simulation.speed.is_slowest(); })
        .behind(Control::speed)
        .repeating(),
    in_lab(Control::speed, "speed").saying("speed.title"),
    in_lab(Control::timeline, "timeline").saying("timeline.title"),
    in_lab(Control::reset, "reset", {"backspace"}).does(reset).enabled_if(can_reset),
    in_lab(Control::randomize, "randomize", {"r"}).does([](Exhibit& e) { e.lab().randomize(); }),
    in_lab(Control::clear, "clear", {"c"}).does(clear).enabled_if([](const Exhibit& e) {
      return e.lab().board().has_life() || e.lab().board().generation() > 0;
    }),
    in_lab(Control::undo, "undo", {"ctrl+z"})
        .does([](Exhibit& e) { e.lab().changes.undo(); })
        .enabled_if([](const Exhibit& e) { return e.lab().changes.history.can_undo(); })
        .repeating(),
    in_lab(Control::redo, "redo", {"ctrl+y", "ctrl+shift+z"})
        .does([](Exhibit& e) { e.lab().changes.redo(); })
        .enabled_if([](const Exhibit& e) { return e.lab().changes.history.can_redo(); })
        .behind(Control::undo)
        .repeating(),
    in_lab(Control::go_to, "goto", {"g"}).opens(Sheet::go_to).submitting(go_to_typed).behind(Control::more),
    in_lab(Control::step_size, "step_size", {"q"})
        .opens(Sheet::step_size)
        .submitting(use_typed_step_size)
        .behind(Control::more),
};

}  // namespace vivarium::exhibit::rows
