// Seeded random visitors, who press, draw, pinch and type whatever they come across, and sometimes leave a finger or a
// button stuck. Now and then one goes for the most costly things that the buttons allow.
#pragma once

#include <deque>

#include "interface/screens/presenter.h"

namespace vivarium::journal {

class RandomVisitors {
 public:
  explicit RandomVisitors(std::uint64_t seed) : random_(seed) {}

  int visitors() const { return visitors_; }
  // Since the last visitor did anything.
  base::Ticks quiet_for() const { return quiet_for_; }
  // With `admitting` false, whoever is there finishes, and nobody new comes.
  void tick(screens::Presenter& presenter, bool admitting);

 private:
  int below(int count) { return static_cast<int>(random_() % static_cast<std::uint64_t>(count)); }
  base::Point anywhere(base::Rect area);
  void plan(const screens::Presenter& presenter);
  void plan_excess();
  // Somebody who tries all that lies behind Try this.
  void plan_things(base::Rect window);
  void take_next_step(screens::Presenter& presenter);
  void plan_fingers(base::Rect area, int count, bool lifts);

  life::Random random_;
  // A widget to tap, if it is there. A patient tap waits for the work before it.
  struct Tap {
    std::string_view widget;
    bool is_patient = true;
  };

  std::deque<std::variant<base::Input, Tap>> planned_;
  int moves_left_ = 0;
  base::Ticks pause_ = std::chrono::seconds(10);
  base::Ticks quiet_for_{0};
  int visitors_ = 0;
};

}  // namespace vivarium::journal
