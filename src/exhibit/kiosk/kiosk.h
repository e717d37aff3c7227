// What only a kiosk keeps track of: the time of day, the visits, and the staff's door.
#pragma once

#include "exhibit/app/host.h"
#include "exhibit/kiosk/staff_door.h"

namespace vivarium::exhibit {

class Kiosk {
 public:
  StaffDoor& door() { return door_; }
  const StaffDoor& door() const { return door_; }

  base::Ticks time_of_day() const { return time_of_day_; }
  void set_time_of_day(base::Ticks time);
  // Gives whether the staff's corner has just been held long enough.
  bool tick();

  int visits_today() const { return visits_today_; }
  void begin_visit();
  void note_activity();
  // Until a visitor uses a keyboard, there is taken to be none.
  bool has_keyboard() const { return has_keyboard_; }
  void note_keyboard() { has_keyboard_ = true; }
  // Nothing if none was under way.
  std::optional<Visit> end_visit() { return std::exchange(visit_, std::nullopt); }

 private:
  StaffDoor door_;
  base::Ticks time_of_day_ = std::chrono::hours(12);
  int visits_today_ = 0;
  std::optional<Visit> visit_;
  base::Ticks visit_age_{0};
  bool has_keyboard_ = false;
};

}  // namespace vivarium::exhibit
