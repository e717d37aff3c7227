
#pragma once

#include <vector>

#include "engine/life/space.h"

namespace vivarium::exhibit {

// Every cell on the way from `from` to `to`, both included, each touching the one before.
std::vector<life::Cell> line(life::Cell from, life::Cell to);

}  // namespace vivarium::exhibit
