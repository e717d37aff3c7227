// A pattern that runs with nobody at the controls, and knows when there is nothing more to see.
#pragma once

#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

// What a scene's director is told before each tick of the simulation, once the usual speed has been set.
struct Cue {
  base::Ticks age;  // the scene's
  Simulation& simulation;
  bool reduced_motion;
};

class Autoplay {
 public:
  static constexpr base::Ticks cross_fade{54};

  // It looks `horizon` generations ahead for anything that could still happen. With none, it never settles.
  Autoplay(const std::shared_ptr<const Source>& source, double rate, std::optional<life::Generation> horizon);

  base::Ticks age() const { return age_; }
  // It died or settled a moment ago. What was settled from the start is what it was meant to show.
  bool is_over() const;

  // Gives the generations that were dropped.
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

  Simulation simulation;

 private:
  void look_ahead(base::WaitPolicy policy);

  std::optional<life::Generation> horizon_;
  base::Job<bool> lookout_;
  base::Ticks age_{0};
  std::optional<base::Ticks> ended_at_;
};

// What is showing, and what is still fading out over it. `Item` is an Autoplay.
template <typename Item>
struct CrossFade {
  std::unique_ptr<Item> present;
  std::unique_ptr<Item> leaving;

  void fade_to(std::unique_ptr<Item> next) { leaving = std::exchange(present, std::move(next)); }
  bool busy() const { return (present && present->simulation.busy()) || (leaving && leaving->simulation.busy()); }
  std::optional<base::Ticks> fading_for() const { return leaving ? std::optional(present->age()) : std::nullopt; }

  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility) {
    if (present->age() >= Autoplay::cross_fade) leaving.reset();
    if (leaving) leaving->tick(policy, accessibility);
    return present->tick(policy, accessibility);
  }
};

}  // namespace vivarium::exhibit
