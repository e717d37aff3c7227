// The control that offers larger text, high contrast, and controls within reach.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// With its label under its icon.
void access_button(const Page& page, Rect area, float label_size = 15);
// One above another, cut off the top of `rest`.
void access_switches(const Page& page, Rect& rest, float unit);

}  // namespace vivarium::screens
