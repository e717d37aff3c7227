// Checks the ids of kiosk.hide, which only the table of controls can tell.
#pragma once

#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {

// Adds a fault for each id that names nothing that can be hidden, and if nothing would be left.
void check_hidden(const Settings& settings, std::vector<Fault>& faults);

}  // namespace vivarium::exhibit
