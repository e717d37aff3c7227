// What a search may still spend. It is reckoned by size and not by the clock, in the units of Universe::effort(), so
// that an answer is the same on every machine.
#pragma once

#include <stop_token>

#include "base/worker.h"
#include "engine/life/universe.h"

namespace vivarium::analysis {

// About as much as a desktop processor gets through in a second.
inline constexpr double effort_of_a_second = 1e10;

class Effort {
 public:
  Effort(double amount, std::stop_token stop) : left_(amount), stop_(std::move(stop)) {}

  // Each of these spends it if that much is left, and the search has not been stopped.
  bool affords_stride(const life::Universe& cells, life::Generation generations) {
    return affords(cells.effort(), generations);
  }
  bool affords_single_steps(const life::Universe& cells, life::Generation generations) {
    return affords(10 * cells.effort() + 3e4, generations);
  }
  bool affords_families(const life::Universe& cells, life::Generation horizon) {
    return affords(2000 * static_cast<double>(cells.population()), horizon);
  }

 private:
  bool affords(double each, life::Generation times) {
    const double cost = each * static_cast<double>(times);
    if (cost > left_ || base::is_stopped(stop_)) return false;
    left_ -= cost;
    return true;
  }

  double left_;
  std::stop_token stop_;
};

}  // namespace vivarium::analysis
