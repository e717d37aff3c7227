// Rows of CSV, read and written by libcsv.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vivarium::services {

struct CsvRow {
  std::string text;                // as it stands in the file, less its line end
  std::vector<std::string> cells;  // without their quotes, and the spaces around them
};

// The first row of `text`. One whose quotes are amiss ends with its line, and so cannot swallow those after it.
CsvRow first_csv_row(std::string_view text, char separator);
// With its line end.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace vivarium::services
