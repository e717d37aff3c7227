#include "host/web/browser_counts.h"

#include <absl/strings/str_split.h>
#include <fmt/ranges.h>

#include "engine/formats/text.h"
#include "host/web/browser.h"

namespace vivarium::web {
namespace {

constexpr const char* counts_name = "visits.csv";

// Only this file writes them, so they are in its own order, and have no quotes.
void add_row(std::string_view row, exhibit::VisitSummary& summary) {
  const std::vector<std::string> cells = absl::StrSplit(std::string(row), ',');
  const auto list = [&](std::size_t column) -> std::vector<std::string> {
    return absl::StrSplit(cells.at(column), ' ', absl::SkipEmpty());
  };
  const std::vector<std::string> date = absl::StrSplit(cells.at(0), '-');
  const std::chrono::sys_days day =
      std::chrono::year(std::stoi(date.at(0))) / std::stoi(date.at(1)) / std::stoi(date.at(2));
  summary.add(day, {day,
                    std::chrono::hours(std::stoi(cells.at(1))),
                    std::chrono::seconds(std::stoi(cells.at(2))),
                    {list(3), cells.at(4), list(5), list(6), list(7), cells.at(8), list(9)}});
}

}  // namespace

exhibit::VisitCounts browser_counts(const exhibit::Storage& storage) {
  const auto file = [read = storage.read] {
    return read(counts_name).value_or(fmt::format("{}\n", fmt::join(exhibit::visit_columns, ",")));
  };
  return {.add =
              [file, write = storage.write](const exhibit::Visit& visit, const exhibit::Settings::Kiosk& /*settings*/) {
                const std::chrono::year_month_day day = visit.date.value();
                const std::string date =
                    fmt::format("{}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
                write(counts_name, fmt::format("{}{}\n", file(), fmt::join(cells_of(visit, date), ",")));
              },
          .read =
              [file](const std::string& /*path*/) {
                const std::string text = file();
                exhibit::VisitSummary summary;
                formats::Lines lines(text);
                lines.next();
                while (const auto row = lines.next()) add_row(*row, summary);
                return summary;
              },
          .download =
              [file] {
                const std::string text = file();
                ask_browser("download", std::string(counts_name), view_of(std::span(text)));
              }};
}

}  // namespace vivarium::web
