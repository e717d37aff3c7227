#include "host/services/csv.h"

#include <gmock/gmock.h>

#include "host/services/counts_table.h"

namespace vivarium::tests {
namespace {

using testing::ElementsAre;

TEST(Csv, ReadsBackWhatItWrites) {
  const std::vector<std::string> cells{"", "plain", "a \"quoted\" word", "a,b;c\td", "two\nlines", ""};
  for (const char separator : {',', ';', '\t'}) {
    const std::string line = services::csv_line(cells, separator);
    const services::CsvRow row = services::first_csv_row(line + "next", separator);
    EXPECT_EQ(row.cells, cells) << line;
    EXPECT_EQ(row.text + '\n', line);
  }
}

TEST(Csv, AStrayQuoteSpoilsNoOtherRow) {
  const services::CountsTable table("date,hour,seconds,presets\ra,\"open\r\nb,5\" screen\n\nc,\"x\ny\"\nd,\"open",
                                    "c.csv");
  std::vector<std::pair<int, std::string>> rows;
  rows.reserve(table.rows.size());
  for (const auto& row : table.rows) rows.emplace_back(row.line, row.cells.at(1));
  EXPECT_THAT(
      rows, ElementsAre(std::pair{2, "open"}, std::pair{3, "5\" screen"}, std::pair{5, "x\ny"}, std::pair{7, "open"}));
}

}  // namespace
}  // namespace vivarium::tests
