// Which screen is up, and which is fading out.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "exhibit/app/screen.h"

namespace vivarium::exhibit {

class Navigator {
 public:
  static constexpr base::Ticks cross_fade{30};

  explicit Navigator(Screen first) : screen_(first) {}

  Screen screen() const { return screen_; }
  const ScreenBehavior& behavior() const { return behavior_of(screen_); }
  Audience audience() const { return behavior().audience; }
  base::Ticks age() const { return age_; }
  std::optional<Screen> leaving() const { return age_ < cross_fade ? previous_ : std::nullopt; }
  // The one that is up, and then any that is fading out.
  std::vector<const ScreenBehavior*> showing() const {
    return leaving() ? std::vector{&behavior(), &behavior_of(*previous_)} : std::vector{&behavior()};
  }
  // Whether the touch that ended the tour may still be landing.
  bool just_woke() const { return leaving() && behavior_of(*previous_).audience == Audience::passer_by; }
  std::optional<Screen> previous() const { return previous_; }

  void show(Screen screen) {
    if (screen == screen_) return;
    // Turning back in the middle of a fade goes on from the same mix.
    age_ = leaving() == screen ? cross_fade - age_ : base::Ticks(0);
    previous_ = std::exchange(screen_, screen);
  }
  // With nothing left to fade out.
  void cut_to(Screen screen) {
    screen_ = screen;
    previous_.reset();
  }
  void tick() { ++age_; }

 private:
  Screen screen_;
  std::optional<Screen> previous_;

  base::Ticks age_{0};
};

}  // namespace vivarium::exhibit
