#include "host/services/counts_table.h"

#include <fmt/ranges.h>

#include <span>

#include "base/error.h"
#include "exhibit/kiosk/visits.h"

namespace vivarium::services {
namespace {

constexpr auto needed_columns = std::span(exhibit::visit_columns).first<4>();

bool take_as_heading(CountsTable& table, std::string_view line) {
  if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  return std::ranges::any_of(std::array{',', ';', '\t'}, [&](char separator) {
    table.separator = separator;
    table.columns = first_csv_row(formats::lowercase(line), separator).cells;
    return std::ranges::all_of(needed_columns,
                               [&](std::string_view name) { return std::ranges::count(table.columns, name) > 0; });
  });
}

}  // namespace

CountsTable::CountsTable(std::string_view text, std::string_view file) {
  const std::string usual_heading = fmt::to_string(fmt::join(needed_columns, ","));
  if (formats::trimmed(text).empty()) text = usual_heading;
  bool has_heading = false;
  for (int number = 1; !text.empty(); ++number) {
    const CsvRow row = first_csv_row(text, separator);
    text.remove_prefix(row.text.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (row.text.empty()) continue;
    if (has_heading) {
      rows.push_back({row, number});
    } else {
      head.append(head.empty() ? "" : "\n").append(row.text);
      has_heading = take_as_heading(*this, row.text);
    }
    number += static_cast<int>(std::ranges::count(row.text, '\n'));
  }
  if (!has_heading) throw base::Error(in_file(file, base::Message{"not_counts", {{"heading", usual_heading}}}));
}

void CountsTable::add_missing_columns() {
  const auto add = [this](std::string_view name) {
    head.append(1, separator).append(name);
    columns.emplace_back(name);
  };
  const auto is_missing = [this](std::string_view name) { return std::ranges::count(columns, name) == 0; };
  if (std::ranges::none_of(exhibit::visit_columns, is_missing)) return;
  for (const Row& row : rows) {
    while (columns.size() < row.cells.size()) add("");
  }
  for (const std::string_view name : exhibit::visit_columns) {
    if (is_missing(name)) add(name);
  }
}

}  // namespace vivarium::services
