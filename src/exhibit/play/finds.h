// Looks for what a world has words for: a patch of cells of some size, or the core of a spiral wave.
#pragma once

#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

// The first that lies wholly inside `within`.
std::optional<life::Box> look_for(const Find& find, const Board& board, life::Box within);

}  // namespace vivarium::exhibit
