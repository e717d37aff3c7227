// The way into the staff panel: the corner that is held, and the PIN.
#pragma once

#include <optional>
#include <string>

#include "base/input.h"

namespace vivarium::exhibit {

inline constexpr std::string_view staff_chord = "ctrl+shift+q";

enum class StaffRights : std::uint8_t { none, read_only, full };

class StaffDoor {
 public:
  enum class Way : std::uint8_t { corner, chord };
  enum class Corner : std::uint8_t {
    elsewhere,
    held,
    tapped,  // let go too soon
  };

  Corner follow(const base::Pointer& pointer, float scale);
  // Gives whether the corner has just been held long enough.
  bool tick();

  void knock(Way way, std::string pin);
  StaffRights rights() const { return rights_; }
  // Anybody can press the chord, so it takes a PIN to destroy data.
  bool may_destroy() const { return rights_ == StaffRights::full && !pin_.empty(); }

  // The pad, while there is no access.
  std::size_t digits_typed() const { return typed_.size(); }
  bool missed() const { return missed_; }
  base::Ticks locked_for() const { return locked_for_; }
  void type(std::string_view digits);
  void erase();
  // Gives whether that miss has locked it.
  bool submit();

 private:
  std::optional<int> holder_;
  base::Ticks held_for_{0};
  std::string pin_;
  std::string typed_;
  StaffRights rights_ = StaffRights::none;
  bool missed_ = false;
  int misses_ = 0;
  base::Ticks locked_for_{0};
};

}  // namespace vivarium::exhibit
