// When a kiosk is open.
#pragma once

#include <array>
#include <chrono>

#include "base/ticks.h"
#include "exhibit/language/toml_reader.h"

namespace vivarium::exhibit {

struct Hours {
  std::chrono::minutes opening{0};
  std::chrono::minutes closing{0};

  bool pass_midnight() const { return closing < opening; }
  bool operator==(const Hours&) const = default;
};

struct WeeklyHours {
  std::array<std::optional<Hours>, 7> days;  // from Sunday; none for a day that is closed

  static WeeklyHours daily(Hours hours) { return {{hours, hours, hours, hours, hours, hours, hours}}; }
  // Hours that pass midnight belong to the day on which they begin.
  bool include(std::chrono::weekday day, base::Ticks time) const;
};

inline constexpr std::array<std::string_view, 7> day_names{"sunday",   "monday", "tuesday", "wednesday",
                                                           "thursday", "friday", "saturday"};
// From 00:00 to 24:00, with a colon or a dot.
std::optional<std::chrono::minutes> time_of_day(std::string_view text);
// By three or more of its first letters, in lowercase. Throws if there is no such day.
std::chrono::weekday day_named(std::string_view text);

// One text for every day, or a table by day. Nothing stands for always.
std::optional<WeeklyHours> read_hours(const TomlReader::Table& table, std::string_view key);

}  // namespace vivarium::exhibit
