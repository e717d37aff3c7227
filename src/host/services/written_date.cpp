#include "host/services/written_date.h"

#include <algorithm>

#include "engine/formats/text.h"

namespace vivarium::services {

WrittenDate::WrittenDate(std::string_view text) {
  // A spreadsheet may add a time of day.
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
    text = text.substr(0, text.find_last_of(" T", colon));
  if (text.ends_with(',')) text.remove_suffix(1);
  has_dots_ = text.find('.') != std::string_view::npos;
  has_dashes_ = text.find('-') != std::string_view::npos;
  for (std::int64_t& part : parts_) {
    part = formats::take_integer(text).value_or(-1);
    if (text.find_first_of("-./") == 0) text.remove_prefix(1);
  }
  if (!text.empty() || std::ranges::min(parts_) < 0 || std::ranges::max(parts_) > 9999) parts_ = {};
}

std::optional<std::chrono::sys_days> WrittenDate::day(bool month_first) const {
  auto [day, month, year] = parts_;
  if (has_year_first()) std::swap(day, year);
  if (month_first && could_be_either()) std::swap(day, month);
  const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year < 100 ? year + 2000 : year)),
                                         std::chrono::month(static_cast<unsigned>(month)),
                                         std::chrono::day(static_cast<unsigned>(day))};
  if (month > 12 || day > 31 || !date.ok()) return std::nullopt;
  return date;
}

}  // namespace vivarium::services
