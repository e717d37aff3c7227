// Whether all of a pattern comes back as it was, in its place or further on. This works under any rule without chance.
#pragma once

#include <optional>

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

struct Repetition {
  life::Generation period = 1;
  life::Cell travel;  // always none on a grid, where a spaceship repeats only by going all the way round
};

inline constexpr life::Generation longest_repetition = 5000;

// It gives up sooner on a large pattern, after a few seconds' worth of work, or when it is stopped.
std::optional<Repetition> repetition_of(const Moment& start, const std::stop_token& stop = {});

struct Cycle : Repetition {
  life::Generation since = 0;
};

struct CycleSearch {
  std::optional<Cycle> cycle;
  life::Generation looked_to = 0;
};

// The same for a pattern that only comes to repeat. `effort` is in the units of Universe::effort().
CycleSearch cycle_of(const Moment& start, double effort, const std::stop_token& stop = {});

}  // namespace vivarium::analysis
