#include "exhibit/lab/board_input.h"

#include <cmath>

namespace vivarium::exhibit {

void BoardInput::follow(const base::PointerMove& move) {
  using base::Phase;
  const base::Pointer& pointer = move.pointer;
  const Tool tool = editor_.tool();
  const life::Cell cell = camera_.view().cell_at(pointer.at);
  const bool pans = pointer.button != base::Button::left || tool == Tool::move;
  // A finger goes on painting after another has pressed a button that ended its stroke.
  const life::Cell last = camera_.view().cell_at(move.from);
  const bool resumes = pointer.id != base::Pointer::mouse && !editor_.is_stroking(pointer.id) && cell != last &&
                       (tool == Tool::draw || tool == Tool::erase);
  if (pans) {
    pinch_.follow(pointer, move.from, camera_);
  } else {
    if (pointer.phase == Phase::down || resumes) editor_.begin_stroke(pointer.id, last);
    editor_.extend_stroke(pointer.id, cell);
  }
  if (!pans || pointer.phase == Phase::up) pinch_.let_go(pointer.id);
  if (pointer.phase == Phase::up) editor_.end_stroke(pointer.id);
}

void BoardInput::turn_wheel(const base::Wheel& wheel) {
  constexpr double zoom_a_step = 1.2;
  camera_.zoom(wheel.at, std::pow(zoom_a_step, wheel.steps));
}

void BoardInput::press_cursor(life::Cell cell) {
  lift_cursor();
  camera_.reveal(cell);
  editor_.begin_stroke(keyboard, cell);
  lift_cursor();
}

void BoardInput::move_cursor(CursorMove move) {
  camera_.reveal(move.to);
  if (!move.paints) lift_cursor();
  if (!move.paints || editor_.tool() == Tool::stamp || move.to == move.from) return;
  if (!cursor_paints()) editor_.begin_stroke(keyboard, move.from);
  editor_.extend_stroke(keyboard, move.to);
}

}  // namespace vivarium::exhibit
