#include "exhibit/settings/hours.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/ranges.h>

#include "engine/formats/text.h"
#include "exhibit/settings/values.h"

namespace vivarium::exhibit {
namespace {

using std::chrono::weekday;

std::string with_hyphens(std::string_view range) {
  return absl::StrReplaceAll(formats::lowercase(range), {{"–", "-"}, {"—", "-"}, {"to", "-"}, {"_", "-"}});
}

Hours hours_named(const std::string& text) {
  const std::pair<std::string, std::string> ends = absl::StrSplit(with_hyphens(plain(text)), absl::MaxSplits('-', 1));
  const auto opening = time_of_day(ends.first);
  const auto closing = time_of_day(ends.second);
  if (opening && closing && opening != closing) return {*opening, *closing};
  throw std::runtime_error("must be two different times of a 24-hour clock, such as \"09:30-17:00\"");
}

// Such as "mon", "fri-sun" or "tue, thu".
std::vector<weekday> days_named(std::string_view text) {
  const std::vector<std::string> ranges =
      absl::StrSplit(absl::StrReplaceAll(with_hyphens(text),
                                         {{"weekdays", "mon-fri"}, {"weekends", "sat-sun"}, {"weekend", "sat-sun"}}),
                     ',');
  std::vector<weekday> days;
  for (const std::string_view range : ranges) {
    const std::size_t dash = range.find('-');
    const weekday last = day_named(formats::trimmed(range.substr(dash + 1)));
    for (weekday day = day_named(formats::trimmed(range.substr(0, dash))); day != last; ++day) days.push_back(day);
    days.push_back(last);
  }
  return days;
}

}  // namespace

bool WeeklyHours::include(weekday day, base::Ticks time) const {
  const auto& today = days.at(day.c_encoding());
  const auto& yesterday = days.at((day - std::chrono::days(1)).c_encoding());
  return (today && time >= today->opening && (today->pass_midnight() || time < today->closing)) ||
         (yesterday && yesterday->pass_midnight() && time < yesterday->closing);
}

std::optional<std::chrono::minutes> time_of_day(std::string_view text) {
  const auto time = pair_in(text, {":", "."});
  if (!time || !life::Box{0, 0, 25, 60}.contains(*time) || (time->x == 24 && time->y > 0)) return std::nullopt;
  return std::chrono::minutes(time->x * 60 + time->y);
}

weekday day_named(std::string_view text) {
  for (unsigned day = 0; day < day_names.size(); ++day) {
    if (text.size() >= 3 && day_names.at(day).starts_with(text)) return weekday(day);
  }
  throw std::runtime_error(
      fmt::format(R"(has "{:.30}", which is no day: write mon, tue, wed, thu, fri, sat or sun)", text));
}

std::optional<WeeklyHours> read_hours(const Table& table, std::string_view key) {
  std::optional<WeeklyHours> week;
  std::vector<std::string_view> unnamed;
  table.named_texts(key, [&](std::string_view days, const std::string& text) {
    if (days.empty()) {
      if (!plain(text).empty()) week = WeeklyHours::daily(hours_named(text));
      return;
    }
    std::vector<std::string_view> left = std::exchange(unnamed, {});  // a fault here is the only one worth telling
    if (!week) left.assign(day_names.begin(), day_names.end());
    if (!week) week.emplace();
    for (const weekday day : days_named(days)) {
      const std::string_view name = day_names.at(day.c_encoding());
      if (std::erase(left, name) == 0) throw std::runtime_error(fmt::format("has {} twice", name));
      if (plain(text) != "closed") week->days.at(day.c_encoding()) = hours_named(text);
    }
    unnamed = left;
  });
  if (!unnamed.empty())
    table.complain(key, fmt::format(R"(says nothing of {}; give hours, or "closed")", fmt::join(unnamed, ", ")));
  return week;
}

}  // namespace vivarium::exhibit
