// How fast a run is shown, so that its verdict comes soon.
#pragma once

#include <algorithm>

#include "base/ticks.h"
#include "engine/life/space.h"

namespace vivarium::exhibit {

// Generations a second, `time` into the run. It starts at `speed`, and then gains as much as it must to get through
// `length` in `allowed`.
inline double pace_at(base::Seconds time, double speed, life::Generation length, base::Seconds allowed) {
  const double progress = std::min(time / allowed, 1.F);
  const double behind = std::max(static_cast<double>(length) / allowed.count() - speed, 0.0);
  return speed + 3 * behind * progress * progress;
}

}  // namespace vivarium::exhibit
