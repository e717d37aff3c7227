#include "host/services/counts_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/error.h"
#include "engine/formats/text.h"

namespace vivarium::services {
namespace {

constexpr auto needed_columns = std::span(CountsTable::usual_columns).first<4>();

// Takes it off the front of `text`, with its end. Tabs at a line's ends are cells too, so nothing is trimmed. A cell in
// quotes may have line breaks of its own.
std::string_view take_line(std::string_view& text) {
  std::size_t end = text.find_first_of("\r\n\"");
  while (end != std::string_view::npos && text[end] == '"') {
    const bool starts_cell = end == 0 || std::string_view(",;\t\"").find(text[end - 1]) != std::string_view::npos;
    const std::size_t closing = starts_cell ? text.find('"', end + 1) : std::string_view::npos;
    end = text.find_first_of("\r\n\"", (closing == std::string_view::npos ? end : closing) + 1);
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

bool take_as_heading(CountsTable& table, std::string_view line) {
  if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  for (const char separator : {',', ';', '\t'}) {
    table.separator = separator;
    table.columns = table.cells_of(formats::lowercase(line));
    if (std::ranges::all_of(needed_columns,
                            [&](std::string_view name) { return std::ranges::count(table.columns, name) > 0; }))
      return true;
  }
  return false;
}

}  // namespace

CountsTable::CountsTable(std::string_view text, std::string_view file) {
  const std::string usual_heading = fmt::to_string(fmt::join(needed_columns, ","));
  if (formats::trimmed(text).empty()) text = usual_heading;
  bool has_heading = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.empty()) continue;
    if (has_heading) {
      rows.push_back({number, std::string(line)});
      number += static_cast<int>(std::ranges::count(line, '\n'));
    } else {
      head.append(head.empty() ? "" : "\n").append(line);
      has_heading = take_as_heading(*this, line);
    }
  }
  if (!has_heading) throw base::Error(in_file(file, base::Message{"not_counts", {{"heading", usual_heading}}}));
}

std::vector<std::string> CountsTable::cells_of(std::string_view row) const {
  std::vector<std::string> cells(1);
  for (bool is_quoted = false; const char letter : row) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (letter == separator && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  for (std::string& cell : cells) cell = std::string(formats::trimmed(cell));
  return cells;
}

void CountsTable::add_missing_columns() {
  const auto add = [this](std::string_view name) {
    head.append(1, separator).append(name);
    columns.emplace_back(name);
  };
  const auto is_missing = [this](std::string_view name) { return std::ranges::count(columns, name) == 0; };
  if (std::ranges::none_of(usual_columns, is_missing)) return;
  for (const Row& row : rows) {
    for (const std::size_t width = cells_of(row.text).size(); columns.size() < width;) add("");
  }
  for (const std::string_view name : usual_columns) {
    if (is_missing(name)) add(name);
  }
}

}  // namespace vivarium::services
