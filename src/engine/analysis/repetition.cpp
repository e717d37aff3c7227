#include "engine/analysis/repetition.h"

#include "base/worker.h"
#include "engine/analysis/outcome.h"

namespace vivarium::analysis {

std::optional<Repetition> repetition_of(const Moment& start, const std::stop_token& stop) {
  const life::Population population = start.cells.population();
  const life::Box first = start.cells.bounds();
  const auto future = start.cells.snapshot();
  double spent = 0;
  for (life::Generation period = 1; period <= longest_repetition && spent < effort_of_a_second; ++period) {
    if (future->step(1, {stop}) == 0 || base::is_stopped(stop)) break;
    spent += future->effort();
    if (future->population() != population) continue;
    const life::Box now = future->bounds();
    const life::Cell travel = now.corner() - first.corner();
    if (now.size() != first.size() || (travel != life::Cell{} && !start.surface.is_open())) continue;
    if (future->difference(*make_universe(start.surface, start.rule, start.cells.tree().shifted(travel))) == 0)
      return Repetition{period, travel};
  }
  return std::nullopt;
}

}  // namespace vivarium::analysis
