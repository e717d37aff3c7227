#include "exhibit/kiosk/kiosk.h"

#include <fmt/format.h>

#include <utility>

#include "exhibit/language/english.h"

namespace vivarium::exhibit {

namespace {

void note_once(std::vector<std::string>& names, std::string_view name) {
  if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
}

}  // namespace

void Kiosk::move_clock(base::Ticks time) {
  constexpr std::chrono::hours longest_correction{2};  // such as the end of summer time; any more is another day
  constexpr std::chrono::hours end_of_night{5};
  const base::Ticks before = std::exchange(time_of_day_, time);
  const bool is_another_day = before - time > longest_correction;
  if (time >= end_of_night && (before < end_of_night || is_another_day)) stays_open_ = false;
  if (is_another_day) begin_day();
}

void Kiosk::begin_day() {
  ++day_;
  if (date_) *date_ += std::chrono::days(1);
  visits_today_ = 0;
  is_new_day_ = true;
}

// Until the first time, its clock was only a guess.
void Kiosk::set_clock(base::Clock clock) {
  const bool was_a_guess = !std::exchange(knows_the_time_, true);
  if (was_a_guess) time_of_day_ = clock.time;
  move_clock(clock.time);
  const bool has_slept = clock.day.value_or(day_) != day_ || (date_ && clock.date.value_or(*date_) != *date_);
  if (has_slept) stays_open_ = false;
  if (has_slept && (!was_a_guess || visits_today_ > 0)) begin_day();
  day_ = clock.day.value_or(day_);
  if (clock.date) date_ = clock.date;
}

void Kiosk::switch_staying_open() {
  stays_open_ = !stays_open_;
  log_(stays_open_ ? "the staff keep it open tonight" : "the usual hours hold again");
}

bool Kiosk::tick() {
  move_clock((time_of_day_ + base::Ticks(1)) % std::chrono::days(1));
  ++visit_age_;
  return door.tick();
}

void Kiosk::begin_visit() {
  ++visits_today_;
  visit_ = {.date = date_, .hour = std::chrono::floor<std::chrono::hours>(time_of_day_)};
  visit_age_ = {};
  has_keyboard_ = false;
}

void Kiosk::note_activity(bool by_keyboard) {
  if (visit_) visit_->length = std::chrono::round<std::chrono::seconds>(visit_age_);
  has_keyboard_ = has_keyboard_ || by_keyboard;
  asks_no_sooner_ = {};
}

void Kiosk::note_screen(std::string_view name) {
  if (visit_) note_once(visit_->activity.screens, visit_->activity.ended = name);
}

void Kiosk::note_preset(std::string_view id) {
  if (visit_) note_once(visit_->activity.presets, id);
}

void Kiosk::note_played(std::string_view id) {
  if (visit_) note_once(visit_->activity.played, id);
}

void Kiosk::wait_for_the_run(base::Ticks untouched) {
  constexpr base::Seconds to_see_the_end{15};
  asks_no_sooner_ = std::min<base::Seconds>(untouched + to_see_the_end, longest_wait_for_a_run);
}

std::optional<base::Seconds> Kiosk::time_left(base::Ticks untouched) const {
  const base::Seconds idle = std::max(settings_.idle, asks_no_sooner_);
  if (untouched < idle) return std::nullopt;
  return idle + settings_.prompt - untouched;
}

void Kiosk::end_visit(const Challenges& challenges, const std::string& language) {
  std::optional<Visit> visit = std::exchange(visit_, std::nullopt);
  if (!visit || settings_.counts_file.empty() || !counts_.add) return;
  visit->activity.language = language;
  visit->activity.tried.assign(challenges.opened().begin(), challenges.opened().end());
  visit->activity.solved.assign(challenges.solved().begin(), challenges.solved().end());
  try {
    counts_.add(*visit, settings_);
    count_failure_.reset();
  } catch (const std::runtime_error& error) {
    count_failure_ = {notice::not_counted, base::message_of(error)};
    log_(fmt::format("a visit was not counted: {}", in_english(error)));
  }
}

void Kiosk::admit_staff(StaffDoor::Way way) {
  door.knock(way, settings_.pin);
  staff_notice = count_failure_;
  if (shows_report()) switch_report();
}

void Kiosk::switch_report() {
  const bool was_shown = shows_report();
  reading_.cancel();
  report_.reset();
  if (was_shown) return;
  reading_.start([read = counts_.read, path = settings_.counts_file] {
    VisitReport report;
    try {
      if (!path.empty()) report.summary = read(path);
      report.median_seconds = report.summary.median_seconds();
    } catch (const std::runtime_error& error) {
      report.failure = base::message_of(error);
    }
    return report;
  });
}

void Kiosk::collect_report(base::WaitPolicy policy) {
  if (auto report = reading_.glance(policy)) report_ = std::move(report);
}

void Kiosk::submit_pin() {
  if (door.submit()) log_("five wrong PINs: the pad is locked for a minute");
}

void Kiosk::clear(Records& records) {
  records = {};
  staff_notice = {notice::records_cleared};
  log_("the staff have cleared the records");
}

bool Kiosk::staff_have_left(base::Ticks untouched) const {
  constexpr base::Seconds pad_life{30};  // whoever found the corner by chance has left by then
  return untouched >= (door.rights() == StaffRights::full ? std::max(pad_life, settings_.idle) : pad_life);
}

void Kiosk::review_settings() const {
  if (!settings_.pin.empty()) return;
  log_("no PIN is set, so holding the top left corner opens the staff panel read-only");
  log_("no PIN is set, so only Ctrl+Shift+Q offers Quit");
}

}  // namespace vivarium::exhibit
