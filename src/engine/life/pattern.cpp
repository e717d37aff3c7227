#include "engine/life/pattern.h"

namespace vivarium::life {

void Pattern::append(Run run) {
  if (run.length <= 0) return;
  bounds_ = hull(bounds_, Box::of(run));
  if (!runs_.empty() && runs_.back().y == run.y && runs_.back().x + runs_.back().length == run.x &&
      runs_.back().state == run.state) {
    runs_.back().length += run.length;
  } else {
    runs_.push_back(run);
  }
}

void Pattern::shift(Cell offset) {
  if (runs_.empty()) return;
  for (Run& run : runs_) run = {run.x + offset.x, run.y + offset.y, run.length, run.state};
  bounds_ = bounds_.moved(offset);
}

}  // namespace vivarium::life
