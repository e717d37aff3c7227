// The movements that go on by themselves, slowly, and come to rest when nothing is happening.
#pragma once

#include "base/geometry.h"
#include "base/ticks.h"

namespace vivarium::exhibit {

class SlowMotion {
 public:
  explicit SlowMotion(base::Ticks uptime) : uptime_(uptime) {}

  base::Ticks uptime() const { return uptime_; }
  // 1 while anything is going on, easing to 0 within five seconds of being left alone.
  float liveliness() const;
  // Of the backdrop's round, from 0 to 1.
  float drift() const { return drift_; }
  // How far what never moves is put from its place, against burn-in, at an interface scale of 1.
  base::Point wander() const { return wander_; }

  struct Tick {
    bool is_idle = false;
    bool may_wander = false;  // never under a visitor's hand
    bool reduced_motion = false;
  };
  void tick(Tick tick);
  void wake() { idle_ = {}; }

 private:
  base::Ticks uptime_;
  base::Ticks idle_{0};
  float drift_ = 0;
  base::Point wander_;
};

}  // namespace vivarium::exhibit
