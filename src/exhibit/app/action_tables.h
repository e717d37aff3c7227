// The parts of the table of actions.
#pragma once

#include "exhibit/app/actions.h"

namespace vivarium::exhibit {

std::vector<ActionInfo> key_actions();
std::vector<ActionInfo> play_actions();
std::vector<ActionInfo> control_actions();

}  // namespace vivarium::exhibit
