// Turns the time between frames into whole ticks, whatever the frame rate.
#pragma once

#include "base/input.h"

namespace vivarium::exhibit {

class FixedStep {
 public:
  // After a longer stall, the rest of the time is dropped, not caught up.
  static constexpr base::Ticks longest_step{15};

  base::Ticks advance(std::chrono::nanoseconds elapsed) {
    spare_ = std::min<Spare>(spare_ + elapsed, longest_step);
    const auto due = std::chrono::floor<base::Ticks>(spare_);
    spare_ -= due;
    return due;
  }

  // How far time has gone into the next tick, from 0 to 1.
  float between() const { return base::Seconds(spare_) / base::Ticks(1); }

 private:
  using Spare = std::common_type_t<std::chrono::nanoseconds, base::Ticks>;

  Spare spare_{0};
};

}  // namespace vivarium::exhibit
