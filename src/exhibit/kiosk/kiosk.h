// What only a kiosk has: opening hours, visits that end, and a door for the staff.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "base/job.h"
#include "base/log.h"
#include "exhibit/challenges/challenges.h"
#include "exhibit/kiosk/staff_door.h"
#include "exhibit/kiosk/visits.h"
#include "exhibit/lab/notices.h"
#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {

// The file of counts. Both may throw, and `read` is called by a job. With no `add`, nothing is counted.
struct VisitCounts {
  std::function<void(const Visit&, const Settings::Kiosk&)> add;
  std::function<VisitSummary(const std::string& path)> read;
  std::function<void()> download;  // where there is no file to fetch
};

// What the staff panel shows of them.
struct VisitReport {
  VisitSummary summary;
  double median_seconds = 0;
  std::optional<base::Message> failure;
};

class Kiosk {
 public:
  static constexpr base::Seconds longest_wait_for_a_run{600};
  // `settings` must outlive it.
  Kiosk(const Settings::Kiosk& settings, VisitCounts counts, base::Log log)
      : settings_(settings), counts_(std::move(counts)), log_(std::move(log)) {}

  // Gives whether the staff's corner has just been held long enough.
  bool tick();

  base::Ticks time_of_day() const { return time_of_day_; }
  void set_clock(base::Clock clock);
  // Whether another day has begun since it was last asked.
  bool take_new_day() { return std::exchange(is_new_day_, false); }
  bool is_open() const { return !settings_.hours || stays_open_ || settings_.hours->include(day_, time_of_day_); }
  // Whatever the hours say, until the night is over.
  bool stays_open() const { return stays_open_; }
  void switch_staying_open();

  int visits_today() const { return visits_today_; }
  void begin_visit();
  void note_activity(bool by_keyboard);
  void note_screen(std::string_view name);
  void note_preset(std::string_view id);
  void note_played(std::string_view id);
  // Until a visitor uses a keyboard, there is taken to be none.
  bool has_keyboard() const { return has_keyboard_; }
  // The visitor is watching something come to its end: the question waits, up to a limit.
  void wait_for_the_run(base::Ticks untouched);
  // Whether it has waited so for longer than a visitor usually may be idle. Whoever comes now may be somebody else.
  bool is_overdue(base::Ticks untouched) const { return untouched >= settings_.idle; }
  // While it asks whether a visitor who has done nothing for so long is still there.
  std::optional<base::Seconds> time_left(base::Ticks untouched) const;
  // Counts the one under way, if any.
  void end_visit(const Challenges& challenges, const std::string& language);

  void admit_staff(StaffDoor::Way way);
  void submit_pin();
  void clear(Records& records);
  // Between the panel and the report of visits, which is read anew.
  void switch_report();
  bool busy() const { return reading_.busy(); }
  bool shows_report() const { return report_ || busy(); }
  // Nothing while it is being read.
  const std::optional<VisitReport>& report() const { return report_; }
  void collect_report(base::WaitPolicy policy);
  bool staff_have_left(base::Ticks untouched) const;
  // Logs what a technician may not expect of the settings.
  void review_settings() const;

  StaffDoor door;
  std::optional<Notice>
      staff_notice;  // what came of the last reload, since the staff panel opened; at first, why visits are not counted

 private:
  void move_clock(base::Ticks time);
  void begin_day();

  const Settings::Kiosk& settings_;
  VisitCounts counts_;
  base::Log log_;
  base::Ticks time_of_day_ = std::chrono::hours(12);
  std::chrono::weekday day_ = std::chrono::Wednesday;
  std::optional<std::chrono::sys_days> date_;
  bool stays_open_ = false;
  bool knows_the_time_ = false;
  bool is_new_day_ = false;
  int visits_today_ = 0;
  std::optional<Visit> visit_;
  base::Ticks visit_age_{0};
  base::Seconds asks_no_sooner_{0};
  std::optional<Notice> count_failure_;  // of the last visit
  bool has_keyboard_ = false;
  base::Job<VisitReport> reading_;
  std::optional<VisitReport> report_;
};

}  // namespace vivarium::exhibit
