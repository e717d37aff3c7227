// Decides what becomes of each input before the controls see it: held keys, stuck contacts, the staff's corner, and the
// press that wakes the exhibit.
#pragma once

#include "base/input.h"
#include "exhibit/app/screen.h"
#include "exhibit/kiosk/contacts.h"
#include "exhibit/kiosk/staff_door.h"

namespace vivarium::exhibit {

class InputGate {
 public:
  struct Situation {
    Audience audience = Audience::visitor;
    StaffDoor* door = nullptr;  // only a kiosk has one
    float scale = 1;            // of the interface
    bool just_woke = false;
    bool on_a_control = false;  // the input presses one that works without ending the tour, or goes to one
    bool asks_still_there = false;
    bool typing = false;
    bool has_desktop_clipboard = false;
    // Of the input, if it is a key.
    bool key_repeats = false;
    bool key_is_for_window = false;
  };

  enum class Outcome : std::uint8_t {
    dropped,
    passes,        // to the controls
    wakes,         // it ends the tour, and presses no control
    joins_waking,  // it comes along with the press that did, and presses no control either
    opens_staff,
    asks_for_paste,
  };

  struct Verdict {
    Outcome outcome = Outcome::dropped;
    bool is_activity = false;  // a sign that somebody is there
  };

  Verdict judge(const base::Input& input, const Situation& now);
  // Gives the contacts that have just been found stuck. After `stuck`, a held key no longer repeats either.
  std::vector<base::Pointer> tick(base::Seconds stuck);

  const Contacts& contacts() const { return contacts_; }
  // Since the last activity.
  base::Ticks untouched() const { return untouched_; }
  void note_activity() { untouched_ = {}; }

 private:
  struct HeldKey {
    base::Ticks age{0};
    bool is_stuck = false;
    bool typing = false;  // as it went down
    bool types = true;    // its text goes into the line
  };

  Verdict judge_activity(bool presses, const Situation& now);
  Verdict judge_pointer(const base::Pointer& pointer, const Situation& now);
  Verdict judge_key(const base::Key& key, const Situation& now);

  Contacts contacts_;
  base::Point woken_at_;
  base::Ticks untouched_{0};
  HeldKey held_;
};

}  // namespace vivarium::exhibit
