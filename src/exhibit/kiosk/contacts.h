// The fingers and mouse buttons that are down. One that stays put for too long is taken to be stuck, or to have lost
// its release, and is ignored until it is pressed anew.
#pragma once

#include <map>
#include <vector>

#include "base/input.h"

namespace vivarium::exhibit {

class Contacts {
 public:
  enum class Verdict : std::uint8_t {
    ignored,
    trembling,  // it counts, but is no sign of a visitor
    alive,
  };

  struct Contact {
    base::Pointer pointer;
    base::Point resting_at;
    base::Ticks resting{0};
    base::Ticks age{0};
    bool is_doubted = false;  // another button was pressed meanwhile, so the mouse's moving says nothing for this one
  };

  // By pointer and button.
  using Map = std::map<std::pair<int, base::Button>, Contact>;
  const Map& all() const { return contacts_; }
  bool last_was_mouse() const { return last_was_mouse_; }
  int stuck_so_far() const { return stuck_so_far_; }

  // `scale` is the interface's.
  Verdict follow(const base::Pointer& pointer, float scale);
  // Gives those that have just been found stuck. However it moves, a contact is after ten times `patience`.
  std::vector<base::Pointer> tick(base::Seconds patience);

 private:
  Verdict move(const base::Pointer& pointer, float scale);

  Map contacts_;
  bool last_was_mouse_ = false;
  bool mouse_stuck_ = false;  // a mouse, unlike a finger, goes on moving with no contact
  int stuck_so_far_ = 0;
};

}  // namespace vivarium::exhibit
