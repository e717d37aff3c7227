// A kiosk's counts in the browser's storage, as the lines of their file.
#pragma once

#include "exhibit/app/host.h"

namespace vivarium::web {

exhibit::VisitCounts browser_counts(const exhibit::Storage& storage);

}  // namespace vivarium::web
