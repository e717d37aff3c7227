// Draws items one after another, each fading in as it rises into place.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

class Reveal {
 public:
  // `time` has passed since the first was due. With none, or with reduced motion, all are in place.
  Reveal(const Page& page, std::optional<base::Seconds> time)
      : canvas_(page.canvas),
        time_(time && !page.exhibit.accessibility().reduced_motion ? *time : base::Seconds::max()) {}

  template <typename Draw>
  void next(const Draw& draw) {
    time_ -= theme::reveal_stagger;
    const float remaining = std::pow(
        1 - std::min(std::max(time_.count(), 0.F), theme::reveal_time.count()) / theme::reveal_time.count(), 3.F);
    const auto fade = canvas_.fade(1 - remaining);
    const auto rise = canvas_.shift({0, 24 * remaining});
    draw();
  }

 private:
  ui::Canvas& canvas_;
  base::Seconds time_;
};

}  // namespace vivarium::screens
