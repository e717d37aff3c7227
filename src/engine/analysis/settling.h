// Whether a pattern has stopped developing.
#pragma once

#include "engine/life/universe.h"

namespace vivarium::analysis {

// Whether only still lifes, oscillators and spaceships are left, and nothing will come of them for `horizon`
// generations. It looks ahead at the population, which then goes round in a cycle however far the gliders fly. A cycle
// is found if its period divides 840, as those of all common objects do. Gives false if it is stopped.
bool has_settled(const life::Universe& cells, life::Generation horizon, const life::Watch& watch = {});

}  // namespace vivarium::analysis
