// The icons, as line drawings: the fonts have none.
#pragma once

#include <array>

#include "base/frame.h"

namespace vivarium::ui {

struct Icons {
  base::Icon play, pause, step, pencil, eraser, move, undo, redo, fit, plus, minus, cross, alert;
  base::Icon stamp, select, rotate, flip, follow, backspace, up, folder, file, check, back, lens, fork, globe;
  base::Icon bars, mirror, layers, flask, hand, flag, restart, left, right, down, info, dice, crop, share, access;
  base::Icon spark, letters, dots, trophy, more;
  std::array<base::Icon, 8> arrows;  // clockwise from straight up
};

const Icons& icons();

}  // namespace vivarium::ui
