#include "exhibit/kiosk/visits.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace vivarium::exhibit {

std::array<std::string, visit_columns.size()> cells_of(const Visit& visit, const std::string& date) {
  const auto listed = [](const std::vector<std::string>& ids) { return fmt::to_string(fmt::join(ids, " ")); };
  const VisitActivity& did = visit.activity;
  return {date,
          std::to_string(visit.hour.count()),
          std::to_string(visit.length.count()),
          listed(did.presets),
          did.language,
          listed(did.screens),
          listed(did.tried),
          listed(did.solved),
          did.ended,
          listed(did.played)};
}

void VisitSummary::add(std::chrono::sys_days day, const Visit& visit) {
  const VisitActivity& activity = visit.activity;
  lengths_.push_back(visit.length);
  ++by_day[day];
  ++by_hour.at(static_cast<std::size_t>(visit.hour.count()));
  if (!activity.language.empty()) ++languages[activity.language];
  if (!activity.ended.empty()) ++ended[activity.ended];
  for (const std::string& screen : activity.screens) ++screens[screen];
  for (const std::string& id : activity.played) ++played[id];
  for (const std::string& id : activity.tried) {
    Attempts& attempts = challenges_[id];
    attempts.id = id;
    ++attempts.tried;
    attempts.solved += std::ranges::count(activity.solved, id) > 0 ? 1 : 0;
  }
}

double VisitSummary::median_seconds() const {
  if (lengths_.empty()) return 0;
  std::vector<std::chrono::seconds> sorted = lengths_;
  std::ranges::sort(sorted);
  return static_cast<double>((sorted[(count() - 1) / 2] + sorted[count() / 2]).count()) / 2;
}

std::vector<std::pair<std::chrono::sys_days, int>> VisitSummary::last_days(int count) const {
  std::vector<std::pair<std::chrono::sys_days, int>> days;
  if (by_day.empty()) return days;
  const std::chrono::sys_days last = by_day.rbegin()->first;
  for (auto day = std::max(last - std::chrono::days(count - 1), by_day.begin()->first); day <= last;
       day += std::chrono::days(1))
    days.emplace_back(day, by_day.contains(day) ? by_day.at(day) : 0);
  return days;
}

std::vector<std::pair<int, int>> VisitSummary::busy_hours() const {
  std::vector<std::pair<int, int>> hours;
  for (int hour = 0; const int visits : by_hour) {
    if (visits > 0 || !hours.empty()) hours.emplace_back(hour, visits);
    ++hour;
  }
  while (!hours.empty() && hours.back().second == 0) hours.pop_back();
  return hours;
}

std::vector<VisitSummary::Attempts> VisitSummary::challenges() const {
  std::vector<Attempts> all;
  all.reserve(challenges_.size());
  for (const auto& [id, attempts] : challenges_) all.push_back(attempts);
  std::ranges::stable_sort(all, std::greater(), &Attempts::gave_up);
  return all;
}

}  // namespace vivarium::exhibit
