// Reads the logo and the cards' patterns that the settings name.
#pragma once

#include "exhibit/settings/settings.h"

namespace vivarium::services {

// What cannot be read is left out, and noted in `unread_files`.
void read_named_files(exhibit::Settings& settings);

}  // namespace vivarium::services
