// How a pattern ends: the first generation at which it is nothing but objects that never meet, and those objects.
#pragma once

#include <optional>

#include "engine/analysis/objects.h"

namespace vivarium::analysis {

struct Outcome {
  std::optional<life::Generation> settles_at;
  life::Generation looked_to = 0;
  std::vector<Object> objects;  // none unless it settles

  // After how many generations all of them repeat together; nothing if that is past max_generation.
  std::optional<life::Generation> period() const;
  // Whether all of them have one velocity.
  bool keeps_together() const;
};

// About as much as a desktop processor gets through in a second.
inline constexpr double effort_of_a_second = 1e10;

// Looks ahead until it has spent `effort`, which is reckoned by size and not by the clock, in the units of
// Universe::effort(). So the answer is the same on every machine, unless it is stopped.
Outcome outcome_of(const Moment& start, double effort, const std::stop_token& stop = {});

}  // namespace vivarium::analysis
