// A date as a spreadsheet writes it: 2026-12-25, 25.12.2026, 25/12/26 or 12/25/2026.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

namespace vivarium::services {

class WrittenDate {
 public:
  explicit WrittenDate(std::string_view text);

  // Whether it means another day with its month first.
  bool could_be_either() const { return !has_year_first() && !has_dots_ && parts_[0] != parts_[1]; }
  // As in 26-12-25, where either end may be the year.
  bool has_doubtful_year() const {
    return has_dashes_ && parts_[0] > 0 && parts_[0] <= 31 && parts_[2] <= 31 && parts_[0] != parts_[2];
  }
  // Nothing unless it is a date when it is read that way.
  std::optional<std::chrono::sys_days> day(bool month_first) const;

 private:
  bool has_year_first() const { return parts_[0] > 31; }

  std::array<std::int64_t, 3> parts_{};  // all 0 for what is no date
  bool has_dots_ = false;
  bool has_dashes_ = false;
};

}  // namespace vivarium::services
