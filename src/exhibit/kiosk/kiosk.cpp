#include "exhibit/kiosk/kiosk.h"

namespace vivarium::exhibit {

void Kiosk::set_time_of_day(base::Ticks time) {
  constexpr std::chrono::hours longest_correction{2};  // such as the end of summer time; any more is another day
  if (std::exchange(time_of_day_, time) - time > longest_correction) visits_today_ = 0;
}

bool Kiosk::tick() {
  set_time_of_day((time_of_day_ + base::Ticks(1)) % std::chrono::days(1));
  ++visit_age_;
  return door_.tick();
}

void Kiosk::begin_visit() {
  ++visits_today_;
  visit_ = {.hour = std::chrono::floor<std::chrono::hours>(time_of_day_)};
  visit_age_ = {};
  has_keyboard_ = false;
}

void Kiosk::note_activity() {
  if (visit_) visit_->length = std::chrono::round<std::chrono::seconds>(visit_age_);
}

}  // namespace vivarium::exhibit
