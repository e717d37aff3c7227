#include "exhibit/kiosk/staff_door.h"

#include <utility>

#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {
namespace {

constexpr float corner_side = 76;  // at an interface scale of 1, where it is clear of the lab's board
constexpr base::Ticks hold = std::chrono::seconds(3);
constexpr int most_misses = 5;
constexpr base::Ticks lockout = std::chrono::minutes(1);

}  // namespace

StaffDoor::Corner StaffDoor::follow(const base::Pointer& pointer, float scale) {
  const float reach = std::max(pointer.at.x, pointer.at.y) / (corner_side * scale);
  if (pointer.phase == base::Phase::down && reach < 1) {
    holder_ = pointer.id;
    held_for_ = {};
    return Corner::held;
  }
  if (holder_ != pointer.id) return Corner::elsewhere;
  if (pointer.phase == base::Phase::move && reach < 1.5F) return Corner::held;
  holder_.reset();
  return pointer.phase == base::Phase::down ? Corner::elsewhere : Corner::tapped;
}

bool StaffDoor::tick() {
  if (locked_for_.count() > 0) --locked_for_;
  return holder_ && ++held_for_ >= hold;
}

void StaffDoor::knock(Way way, std::string pin) {
  holder_.reset();
  pin_ = std::move(pin);
  typed_.clear();
  missed_ = false;
  rights_ = way == Way::chord ? StaffRights::full : StaffRights::read_only;
  if (!pin_.empty()) rights_ = StaffRights::none;
}

void StaffDoor::type(std::string_view digits) {
  for (const char digit : digits) {
    if (locked_for_.count() > 0 || typed_.size() == longest_pin || digit < '0' || digit > '9') continue;
    typed_ += digit;
    missed_ = false;
  }
}

void StaffDoor::erase() {
  if (!typed_.empty()) typed_.pop_back();
}

bool StaffDoor::submit() {
  if (typed_.empty() || rights_ != StaffRights::none) return false;
  missed_ = std::exchange(typed_, "") != pin_;
  misses_ = missed_ ? misses_ + 1 : 0;
  if (!missed_) rights_ = StaffRights::full;
  if (misses_ < most_misses) return false;
  misses_ = 0;
  missed_ = false;
  locked_for_ = lockout;
  return true;
}

}  // namespace vivarium::exhibit
