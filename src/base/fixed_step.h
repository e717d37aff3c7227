// Turns the time between frames into whole ticks, whatever the frame rate.
#pragma once

#include "base/ticks.h"

namespace vivarium::base {

class FixedStep {
 public:
  // After a longer stall, the rest of the time is dropped, not caught up.
  static constexpr Ticks longest_step{15};

  Ticks advance(std::chrono::nanoseconds elapsed) {
    spare_ = std::min<Spare>(spare_ + elapsed, longest_step);
    const auto due = std::chrono::floor<Ticks>(spare_);
    spare_ -= due;
    return due;
  }

  // How far time has gone into the next tick, from 0 to 1.
  float between() const { return Seconds(spare_) / Ticks(1); }

 private:
  using Spare = std::common_type_t<std::chrono::nanoseconds, Ticks>;

  Spare spare_{0};
};

}  // namespace vivarium::base
