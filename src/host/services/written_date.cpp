#include "host/services/written_date.h"

#include <absl/strings/str_replace.h>
#include <absl/time/time.h>

namespace vivarium::services {

WrittenDate::WrittenDate(std::string_view text) {
  // A spreadsheet may add a time of day.
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
    text = text.substr(0, text.find_last_of(" T", colon));
  const std::string date =
      absl::StrReplaceAll(std::string(text.substr(0, text.find_last_not_of(",.") + 1)), {{".", "-"}, {"/", "-"}});
  const auto read = [&](const char* format, int least_year) -> std::optional<std::chrono::sys_days> {
    absl::Time time;
    if (!absl::ParseTime(format, date, &time, nullptr)) return std::nullopt;
    const absl::CivilDay day = absl::ToCivilDay(time, absl::UTCTimeZone());
    if (day.year() < least_year || day.year() > 9999) return std::nullopt;
    return std::chrono::year(static_cast<int>(day.year() + (day.year() < 100 ? 2000 : 0))) / day.month() / day.day();
  };
  day_first = month_first = read("%Y-%m-%d", 32);
  if (day_first) return;
  day_first = read("%d-%m-%Y", 0);
  month_first = text.find('.') != std::string_view::npos ? day_first : read("%m-%d-%Y", 0);
  const auto year_first = text.find('-') != std::string_view::npos ? read("%Y-%m-%d", 1) : std::nullopt;
  has_doubtful_year = year_first && year_first != day_first;
}

}  // namespace vivarium::services
