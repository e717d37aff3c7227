// How a pattern ends: the first generation at which it is nothing but objects that never meet, and those objects.
#pragma once

#include <optional>

#include "engine/analysis/effort.h"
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

// Looks ahead until it has spent `effort`. The answer is the same on every machine, unless it is stopped.
Outcome outcome_of(const Moment& start, double effort, const std::stop_token& stop = {});

}  // namespace vivarium::analysis
