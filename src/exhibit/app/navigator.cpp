#include "exhibit/app/navigator.h"

#include <utility>

namespace vivarium::exhibit {

std::vector<const ScreenBehavior*> Navigator::showing() const {
  if (!leaving()) return {&behavior()};
  return {&behavior(), &behavior_of(*previous_)};
}

void Navigator::show(Screen screen) {
  if (screen == screen_) return;
  // Turning back in the middle of a fade goes on from the same mix.
  age_ = leaving() == screen ? cross_fade - age_ : base::Ticks(0);
  previous_ = std::exchange(screen_, screen);
}

void Navigator::cut_to(Screen screen) {
  screen_ = screen;
  previous_.reset();
}

}  // namespace vivarium::exhibit
