// The file of anonymous counts: a line of CSV for each visit.
#pragma once

#include "exhibit/kiosk/kiosk.h"

namespace vivarium::services {

// A new line follows the file's own separator and order of columns, whatever a spreadsheet has made of them. At the
// size limit, the older half goes. Throws if it cannot write, or if the file holds anything else.
void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings);
// Throws, naming the line, if a row cannot be understood.
exhibit::VisitSummary read_visits(const std::string& path);

}  // namespace vivarium::services
