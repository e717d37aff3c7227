// The file of anonymous counts: a line of CSV for each visit.
#pragma once

#include "exhibit/kiosk/kiosk.h"

namespace vivarium::services {

// A new line follows the file's own separator and order of columns, whatever a spreadsheet has made of them. At the
// size limit, the file becomes NAME.older-001.csv or the next such, and a new one begins. Throws if it cannot write, or
// if the file holds anything else.
void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings);
// With its older files. Throws, naming the line, if dates are ambiguous or no row can be understood.
exhibit::VisitSummary read_visits(const std::string& path);
bool has_counts(const std::string& path);

}  // namespace vivarium::services
