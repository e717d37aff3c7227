// The file of anonymous counts: a line of CSV for each visit.
#pragma once

#include "exhibit/app/host.h"

namespace vivarium::services {

// At the size limit, the older half goes. Throws if it cannot write, or if the file holds anything else.
void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings);

}  // namespace vivarium::services
