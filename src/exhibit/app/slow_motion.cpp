#include "exhibit/app/slow_motion.h"

#include <cmath>
#include <numbers>

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Seconds drift_round = 80s;
constexpr base::Seconds winding_down = 2s;
constexpr base::Seconds wound_down = 4500ms;

// Two rounds of unequal length, so that in time it covers a whole square.
base::Point wander_at(base::Ticks uptime) {
  constexpr float reach = 6;
  const auto swing = [uptime](base::Ticks round) {
    return reach * std::sin(2 * std::numbers::pi_v<float> * (base::Seconds(uptime % round) / round));
  };
  return {swing(11min), swing(17min)};
}

}  // namespace

float SlowMotion::liveliness() const { return 1 - base::smooth((idle_ - winding_down) / (wound_down - winding_down)); }

void SlowMotion::tick(Tick tick) {
  ++uptime_;
  if (tick.may_wander) wander_ = tick.reduced_motion ? base::Point{} : wander_at(uptime_);
  idle_ = tick.is_idle ? idle_ + base::Ticks(1) : base::Ticks(0);
  if (!tick.reduced_motion) drift_ = std::fmod(drift_ + liveliness() * (base::Ticks(1) / drift_round), 1.F);
}

}  // namespace vivarium::exhibit
