// The part of the window that a screen is laid out in, its shape, and the scale that it is drawn at.
#pragma once

#include "base/input.h"

namespace vivarium::screens {

struct WindowLayout {
  base::Rect pixels;
  bool wide = true;
  float scale = 1;        // pixels to a unit
  bool is_phone = false;  // it is too small for the usual layout to be read
};

// `enlargement` is followed as far as everything still fits.
WindowLayout whole_window(const base::Resize& window, float enlargement);
// Of a tall window: what a seated visitor can reach.
WindowLayout lower_half(const base::Resize& window, float enlargement);

}  // namespace vivarium::screens
