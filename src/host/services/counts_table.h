// The file of counts as a table, in whatever form a spreadsheet has saved it.
#pragma once

#include <algorithm>
#include <array>

#include "engine/formats/text.h"
#include "host/services/csv.h"

namespace vivarium::services {

struct CountsTable {
  struct Row : CsvRow {
    int line = 0;
  };

  // Throws, naming `file`, unless the text has a heading or is blank.
  CountsTable(std::string_view text, std::string_view file);

  // As when two files are joined.
  bool repeats_heading(const CsvRow& row) const {
    return std::ranges::equal(row.cells, columns, {}, formats::lowercase);
  }
  // Those that the heading lacks go at its end, past any cell that a row has.
  void add_missing_columns();

  std::string head;  // the heading, with any lines above it, such as a title or Excel's "sep=;"
  char separator = ',';
  std::vector<std::string> columns;  // in lowercase
  std::vector<Row> rows;
};

}  // namespace vivarium::services
