// The machine's clock, in the time zone that it has now.
#pragma once

#include <ctime>
#include <string>

#include <fmt/chrono.h>

namespace vivarium::services {

inline std::tm local_time() {
  tzset();  // localtime_r need not notice a change of zone
  return fmt::localtime(std::time(nullptr));
}

inline std::chrono::sys_days date_of(const std::tm& time) {
  return std::chrono::year(1900 + time.tm_year) / (time.tm_mon + 1) / time.tm_mday;
}

// Such as "2026-03-01".
inline std::string local_date() { return fmt::format("{:%F}", local_time()); }

}  // namespace vivarium::services
