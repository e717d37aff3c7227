// Why?: a frame around a cell's neighbors, a sentence on its fate, and a mark on all that is about to change.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// Its words stay inside `area`. Gives what it covers.
Rect lens(const Page& page, Rect area, const exhibit::Simulation& cells, exhibit::Lens aim, float zoom = 1);
// For the cells of its afterglow. None from afar.
std::vector<base::Sign> fate_signs(const exhibit::Simulation& cells);

}  // namespace vivarium::screens
