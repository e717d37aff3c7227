#include "host/services/csv.h"

#include <csv.h>

#include <memory>

#include "engine/formats/text.h"

namespace vivarium::services {
namespace {

std::optional<CsvRow> parsed_row(std::string_view text, char separator, unsigned char options) {
  struct Reading {
    CsvRow row;
    bool has_ended = false;
  } reading;
  const auto on_cell = [](void* cell, std::size_t size, void* to) {
    static_cast<Reading*>(to)->row.cells.emplace_back(formats::trimmed({static_cast<const char*>(cell), size}));
  };
  const auto on_end = [](int /*line_end*/, void* to) { static_cast<Reading*>(to)->has_ended = true; };
  csv_parser parser{};
  csv_init(&parser, options | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  std::size_t end = 0;
  for (; end < text.size() && !reading.has_ended; end += reading.has_ended ? 0 : 1) {
    if (csv_parse(&parser, &text[end], 1, on_cell, on_end, &reading) != 1) return std::nullopt;
  }
  if (csv_fini(&parser, on_cell, on_end, &reading) != 0) return std::nullopt;
  reading.row.text = text.substr(0, end);
  return std::move(reading.row);
}

}  // namespace

CsvRow first_csv_row(std::string_view text, char separator) {
  if (auto row = parsed_row(text, separator, CSV_STRICT | CSV_STRICT_FINI)) return std::move(*row);
  return parsed_row(text.substr(0, text.find_first_of("\r\n")), separator, 0).value();
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::string line;
  for (std::string cell : cells) {
    if (cell.find_first_of({separator, '"', '\r', '\n'}) != std::string::npos) {
      const std::string plain = cell;
      cell.resize(2 * plain.size() + 2);
      cell.resize(csv_write(cell.data(), cell.size(), plain.data(), plain.size()));
    }
    line.append(cell).push_back(separator);
  }
  return line.replace(line.size() - 1, 1, "\n");
}

}  // namespace vivarium::services
