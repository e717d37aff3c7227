// The machine's clock, in the time zone that it has now.
#pragma once

#include <absl/time/time.h>

#include <ctime>
#include <stdexcept>

#include "base/input.h"

namespace vivarium::services {

inline base::Clock local_clock() {
  tzset();  // localtime_r need not notice a change of zone
  const std::time_t now = std::time(nullptr);
  std::tm time{};
  if (localtime_r(&now, &time) == nullptr) throw std::runtime_error("the clock is out of range");
  const std::chrono::sys_days date = std::chrono::year(1900 + time.tm_year) / (time.tm_mon + 1) / time.tm_mday;
  return {std::chrono::minutes(60 * time.tm_hour + time.tm_min), std::chrono::weekday(date), date};
}

// Such as "2026-03-01", unless `format` says otherwise, as for strftime.
inline std::string date_text(std::chrono::sys_days day, const char* format = "%Y-%m-%d") {
  return absl::FormatTime(format, absl::UnixEpoch() + absl::Hours(24) * day.time_since_epoch().count(),
                          absl::UTCTimeZone());
}

inline std::string local_date() { return date_text(local_clock().date.value()); }

}  // namespace vivarium::services
