// The icons, as line drawings: the fonts have none.
#pragma once

#include "base/frame.h"

namespace vivarium::ui {

struct Icons {
  base::Icon play, pause, step, pencil, eraser, move, undo, redo, fit, plus, minus, cross, alert;
  base::Icon stamp, select, rotate, flip, follow, backspace, up, folder, file, check, back, lens, fork, globe;
  base::Icon bars, mirror, layers, flask, hand, flag, restart, left, right, down, info, dice, crop, share, access;
};

const Icons& icons();

}  // namespace vivarium::ui
