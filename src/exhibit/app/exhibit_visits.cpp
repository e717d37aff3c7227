// How the exhibit receives visitors and staff, and what it does when nobody is there.
#include <fmt/core.h>

#include <numbers>

#include "exhibit/app/actions.h"
#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Ticks cursor_life = 3s;
constexpr base::Seconds pad_life = 30s;  // whoever found the corner by chance has left by then
constexpr float double_tap_reach = 32;

// Two rounds of unequal length, so that in time it covers a whole square.
base::Point wander_at(base::Ticks uptime) {
  constexpr float reach = 6;
  const auto swing = [uptime](base::Ticks round) {
    return reach * std::sin(2 * std::numbers::pi_v<float> * (base::Seconds(uptime % round) / round));
  };
  return {swing(11min), swing(17min)};
}

}  // namespace

bool Exhibit::admit(const base::Input& input, float scale) {
  const auto from_outside = [this] { return !kiosk_ && screen_ != Screen::ambient && admit_visitor(false); };
  return std::visit(base::Overloaded{[&](const base::Pointer& pointer) { return admit_pointer(pointer, scale); },
                                     [&](const base::Key& key) { return admit_key(key.chord); },
                                     [&](const base::Wheel&) { return admit_visitor(true); },
                                     [&](const base::Paste&) { return from_outside(); },
                                     [&](const base::Drop&) { return from_outside(); },
                                     [&](const base::Text& typed) {
                                       if (screen_ == Screen::staff) kiosk_->door().type(typed.text);
                                       return admit_typist(false);
                                     },
                                     [&](const base::Resize&) {
                                       idle_ = {};
                                       return true;
                                     },
                                     [&](const base::Clock& clock) {
                                       if (kiosk_) kiosk_->set_time_of_day(clock.time);
                                       keep_hours();
                                       return false;
                                     },
                                     [&](const base::Reload&) {
                                       idle_ = {};
                                       reload();
                                       return false;
                                     }},
                    input);
}

// A press that wakes the exhibit does nothing else.
bool Exhibit::admit_visitor(bool presses) {
  const bool was_asking = time_left().has_value();
  idle_ = untouched_ = {};
  if (kiosk_ && screen_ == Screen::lab) kiosk_->note_activity();
  if (screen_ == Screen::tour && presses) {
    hand_over();
    return false;
  }
  return screen_ != Screen::closed && !(was_asking && presses);
}

bool Exhibit::admit_pointer(const base::Pointer& pointer, float scale) {
  const Contacts::Verdict verdict = contacts_.follow(pointer, scale);
  if (verdict != Contacts::Verdict::alive) return verdict == Contacts::Verdict::trembling;
  const auto corner =
      kiosk_ && screen_ != Screen::staff ? kiosk_->door().follow(pointer, scale) : StaffDoor::Corner::elsewhere;
  if (corner != StaffDoor::Corner::elsewhere) {
    admit_visitor(corner == StaffDoor::Corner::tapped);
    return false;
  }
  const bool lands = pointer.phase == base::Phase::down;
  const bool rest_of_the_hand = lands && just_woke() && contacts_.all().size() > 1;
  const bool double_tap = lands && just_woke() && (pointer.at - woken_at_).length() < double_tap_reach * scale;
  if (lands && screen_ == Screen::tour) woken_at_ = pointer.at;
  return admit_visitor(lands) && !rest_of_the_hand && !double_tap;
}

bool Exhibit::admit_key(const std::string& chord) {
  if (kiosk_ && chord == staff_chord) {
    open_staff(StaffDoor::Way::chord);
    return false;
  }
  return admit_typist(!is_for_the_window(chord, *this));
}

bool Exhibit::admit_typist(bool presses) {
  const bool admitted = admit_visitor(presses);
  if (kiosk_ && screen_ == Screen::lab) kiosk_->note_keyboard();
  return admitted;
}

void Exhibit::hand_over() {
  const ScenePlayer& player = *tour_.playing().present;
  if (kiosk_) {
    session_ = new_session(player.prepared().source, seeds_());  // on today's settings, with nothing to undo
    kiosk_->begin_visit();
  }
  session_.take_over(player.lab(), player.prepared().source, player.prepared().camera.subject());
  show(Screen::lab);
}

void Exhibit::end_visit() {
  std::optional<Visit> visit = kiosk_ ? kiosk_->end_visit() : std::nullopt;
  if (!visit || settings_.kiosk.counts_file.empty()) return;
  visit->presets = session_.presets_used();
  try {
    host_.count(*visit, settings_.kiosk);
  } catch (const std::runtime_error& error) {
    host_.log(fmt::format("a visit was not counted: {}", error.what()));
  }
}

void Exhibit::start_tour() {
  if (kiosk_) {
    end_visit();
    show(Screen::closed);  // to fade in from: the lab is about to be gone
    session_ = new_session(cards_.front()->source, seeds_());
    previous_screen_.reset();
  }
  session_.dismiss_notice();
  tour_.next_scene();
  tour_.playing().leaving.reset();
  show(Screen::tour);
}

void Exhibit::open_staff(StaffDoor::Way way) {
  untouched_ = {};
  if (screen_ != Screen::staff) screen_before_staff_ = screen_;
  kiosk_->door().knock(way, settings_.kiosk.pin);
  staff_notice_.reset();
  session_.dismiss_notice();
  session_.cancel_task();
  show(Screen::staff);
}

void Exhibit::submit_pin() {
  if (kiosk_->door().submit()) host_.log("five wrong PINs: the pad is locked for a minute");
}

std::optional<base::Seconds> Exhibit::time_left() const {
  if (!kiosk_ || screen_ != Screen::lab || untouched_ < settings_.kiosk.idle) return std::nullopt;
  return settings_.kiosk.idle + settings_.kiosk.prompt - untouched_;
}

void Exhibit::keep_hours() {
  if (!kiosk_ || screen_ == Screen::staff) return;
  const bool open = !settings_.kiosk.hours || settings_.kiosk.hours->include(kiosk_->time_of_day());
  if (open != (screen_ == Screen::closed)) return;
  host_.log(open ? "opening time" : "closing time");
  if (open) {
    start_tour();
  } else {
    end_visit();
    session_.dismiss_notice();
    session_.cancel_task();
    show(Screen::closed);
  }
}

void Exhibit::attend() {
  ++untouched_;
  for (const base::Pointer& pointer : contacts_.tick(settings_.kiosk.stuck)) {
    host_.log(
        fmt::format("a contact at {:.0f}, {:.0f} is stuck, and is ignored from now on", pointer.at.x, pointer.at.y));
    stuck_.push_back(pointer);
  }
  // Never under a visitor's hand.
  if (screen_ == Screen::tour)
    wander_ = settings_.display.accessibility.reduced_motion ? base::Point{} : wander_at(uptime_);

  if (kiosk_) {
    if (kiosk_->tick()) open_staff(StaffDoor::Way::corner);
    const base::Seconds staff_life =
        kiosk_->door().access() == Access::full ? std::max(pad_life, settings_.kiosk.idle) : pad_life;
    if (screen_ == Screen::staff && untouched_ >= staff_life) go_back();
    keep_hours();
    if (const auto left = time_left(); left && left->count() <= 0) start_tour();
    return;
  }
  const bool waiting =
      mode_ == Mode::attract ? screen_ != Screen::tour : screen_ == Screen::hero && session_.sheet() == Sheet::none;
  const bool holds_work = lab().document().is_original() && !session_.is_saved();
  if (waiting && settings_.tour.idle.count() > 0 && untouched_ >= settings_.tour.idle && !holds_work &&
      !session_.has_task())
    start_tour();
}

bool Exhibit::shows_cursor() const {
  const bool unattended = kiosk_ || screen_ == Screen::tour || screen_ == Screen::ambient;
  return !unattended || (contacts_.last_was_mouse() && untouched_ < cursor_life);
}

bool Exhibit::keeps_screen_awake() const {
  return screen_ != Screen::closed && (mode_ != Mode::desk || screen_ == Screen::tour || lab().running());
}

}  // namespace vivarium::exhibit
