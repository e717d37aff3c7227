// A date as a spreadsheet writes it: 2026-12-25, 25.12.2026, 25/12/26 or 12/25/2026.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace vivarium::services {

struct WrittenDate {
  explicit WrittenDate(std::string_view text);

  // What it means in a file whose dates are written either way, if anything.
  std::optional<std::chrono::sys_days> day_first;
  std::optional<std::chrono::sys_days> month_first;
  bool has_doubtful_year = false;  // as in 26-12-25, where either end may be the year
};

}  // namespace vivarium::services
