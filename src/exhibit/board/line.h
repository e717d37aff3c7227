// One press of a pencil or an eraser, as the cells that it sets.
#pragma once

#include <vector>

#include "engine/life/space.h"

namespace vivarium::exhibit {

// Every cell on the way from `from` to `to`, both included, each touching the one before.
std::vector<life::Cell> line(life::Cell from, life::Cell to);

// A stroke only ever sets cells one way, so it cannot undo itself. A click toggles all the same: a pencil that is
// pressed on a live cell and lifted without leaving it takes that cell away.
struct Stroke {
  life::Cell at;
  bool paints = true;
  bool removes_on_release = false;
  life::Cell start;  // a selection reaches from here
};

}  // namespace vivarium::exhibit
