// The file of counts as a table, in whatever form a spreadsheet has saved it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium::services {

struct CountsTable {
  // Release 1.0 had the first four, and a heading must name those.
  static constexpr std::array<std::string_view, 9> usual_columns{"date",    "hour",  "seconds", "presets", "language",
                                                                 "screens", "tried", "solved",  "ended"};
  struct Row {
    int line = 0;
    std::string text;
  };

  // Throws, naming `file`, unless the text has a heading or is blank.
  CountsTable(std::string_view text, std::string_view file);

  // Without their quotes, and the spaces around them.
  std::vector<std::string> cells_of(std::string_view row) const;
  // Those that the heading lacks go at its end, past any cell that a row has.
  void add_missing_columns();

  std::string head;  // the heading, with any lines above it, such as a title or Excel's "sep=;"
  char separator = ',';
  std::vector<std::string> columns;  // in lowercase
  std::vector<Row> rows;
};

}  // namespace vivarium::services
