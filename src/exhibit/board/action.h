// Where on a board things are happening, for a camera to look at.
#pragma once

#include "exhibit/board/board.h"

namespace vivarium::exhibit {

// Around the cells within `near`, less the gliders and ships that have left the rest. If there is nothing else, around
// those that fly one way. A pattern that is too large to be sorted so is taken whole.
life::Box action_of(const Board& board, life::Box near);

// The middle of a view of that size that has the most of `cells` in it, and a live cell in any case.
life::Cell busiest_spot(const Board& board, life::Box cells, life::Extent sight);

}  // namespace vivarium::exhibit
