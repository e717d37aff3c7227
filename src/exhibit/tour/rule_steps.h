// The scene that shows the three rules: for each, a cell that is about to obey it, and then a step.
#pragma once

#include "engine/analysis/fate.h"
#include "exhibit/tour/autoplay.h"

namespace vivarium::exhibit {

class RuleSteps {
 public:
  struct Example {
    life::Cell cell;
    analysis::Fate fate{};
    std::vector<life::Cell> neighbors;  // the live ones, before the step
    base::Ticks age{0};
    bool has_happened = false;
  };

  // `length` is the scene's.
  explicit RuleSteps(base::Ticks length) : beat_(length * 4 / 15) {}

  // None once all three have been shown, and the pattern runs.
  const std::optional<Example>& example() const { return example_; }
  // Since the present example began, or the last one ended.
  base::Ticks age_of_words(base::Ticks age) const { return age < 3 * beat_ ? age % beat_ : age - 3 * beat_; }

  void tick(const Cue& cue);

 private:
  base::Ticks beat_;
  std::optional<Example> example_;
};

}  // namespace vivarium::exhibit
