// The icons, as line drawings: the fonts have none.
#pragma once

#include "frame/frame.h"

namespace vivarium::ui {

struct Icons {
  frame::Icon play, pause, step, pencil, eraser, move, undo, redo, fit, plus, minus, cross, alert;
  frame::Icon stamp, select, rotate, flip, follow, backspace, up, folder, file, check, back, lens, fork, globe;
};

const Icons& icons();

}  // namespace vivarium::ui
