// vivarium visits
#include <fmt/format.h>

#include <ostream>

#include "engine/formats/text.h"
#include "exhibit/language/english.h"
#include "host/cli/commands.h"
#include "host/services/json.h"
#include "host/services/local_time.h"
#include "host/services/visit_counts.h"

namespace vivarium::cli {
namespace {

using exhibit::VisitSummary;

struct ChartBar {
  std::string name;
  int count = 0;
  std::string note;
};

void print_chart(std::string_view title, const std::vector<ChartBar>& bars, std::ostream& out) {
  constexpr int longest_bar = 36;
  if (bars.empty()) return;
  const int most = std::max(std::ranges::max(bars, {}, &ChartBar::count).count, 1);
  const std::size_t width = std::ranges::max(bars, {}, [](const ChartBar& bar) { return bar.name.size(); }).name.size();
  out << fmt::format("\n{}\n", title);
  for (const auto& [name, count, note] : bars) {
    const int length = (count * longest_bar + most - 1) / most;
    out << fmt::format("  {:<{}}  {:█<{}}{}{}{}\n", name, width, "", length, length > 0 ? " " : "", count, note);
  }
}

std::vector<ChartBar> bars_of(const VisitSummary::Tally& tally) {
  std::vector<ChartBar> bars;
  for (const auto& [name, count] : tally) bars.push_back({name, count});
  std::ranges::stable_sort(bars, std::greater(), &ChartBar::count);
  return bars;
}

void print_charts(const VisitSummary& summary, std::ostream& out) {
  constexpr int days_shown = 28;
  out << fmt::format("Visits: {}\n", summary.count());
  if (summary.count() == 0) return;
  const long median = std::lround(summary.median_seconds());
  out << fmt::format("From {} to {}\nMedian stay: {} min {} s\n", services::date_text(summary.by_day.begin()->first),
                     services::date_text(summary.by_day.rbegin()->first), median / 60, median % 60);
  std::vector<ChartBar> days;
  std::vector<ChartBar> hours;
  std::vector<ChartBar> challenges;
  for (const auto& [day, count] : summary.last_days(days_shown))
    days.push_back({services::date_text(day, "%Y-%m-%d %a"), count});
  for (const auto& [hour, count] : summary.busy_hours()) hours.push_back({fmt::format("{:02}:00", hour), count});
  for (const auto& one : summary.challenges())
    challenges.push_back({one.id, one.gave_up(), fmt::format(" of {}", one.tried)});
  print_chart("By day, for the last four weeks", days, out);
  print_chart("By hour", hours, out);
  print_chart("Languages", bars_of(summary.languages), out);
  print_chart("Screens used", bars_of(summary.screens), out);
  print_chart("Played with", bars_of(summary.played), out);
  print_chart("Where visits end", bars_of(summary.ended), out);
  print_chart("Challenges given up, of those who opened them", challenges, out);
}

std::vector<std::string> skipped_rows(const VisitSummary& summary) {
  std::vector<std::string> rows;
  rows.reserve(summary.skipped.size());
  for (const base::Message& row : summary.skipped) rows.push_back(formats::printable(exhibit::english().say(row)));
  return rows;
}

services::Json json_of(const VisitSummary& summary) {
  using services::Json;
  Json days = Json::object();
  Json challenges = Json::array();
  for (const auto& [day, count] : summary.by_day) days[services::date_text(day)] = count;
  for (const auto& one : summary.challenges())
    challenges.push_back({{"id", one.id}, {"tried", one.tried}, {"solved", one.solved}});
  return {{"visits", summary.count()},
          {"median_seconds", summary.count() > 0 ? Json(summary.median_seconds()) : Json()},
          {"by_day", days},
          {"by_hour", summary.by_hour},
          {"languages", summary.languages},
          {"screens", summary.screens},
          {"ended", summary.ended},
          {"played", summary.played},
          {"challenges", challenges},
          {"skipped", skipped_rows(summary)}};
}

}  // namespace

void report_visits(const std::string& path, bool json, Console console) {
  const VisitSummary summary = services::read_visits(path);
  for (const std::string& row : skipped_rows(summary)) console.err << "vivarium: warning: skipped " << row << '\n';
  if (json) {
    console.out << json_of(summary).dump() << '\n';
  } else {
    print_charts(summary, console.out);
  }
}

}  // namespace vivarium::cli
