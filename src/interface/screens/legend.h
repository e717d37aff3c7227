// The key to two futures that are shown together, with the count of cells that differ.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// From the top of `row`, on a second line if it must. Gives what it covers.
Rect legend(const Page& page, Rect row, const exhibit::Board& board, Align align);

}  // namespace vivarium::screens
