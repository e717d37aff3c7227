#include "engine/analysis/repetition.h"

#include "base/worker.h"
#include "engine/analysis/effort.h"

namespace vivarium::analysis {
namespace {

// How far the cells have gone, if they are the same again after that time.
std::optional<life::Cell> way_between(const life::Universe& first, const life::Universe& later, life::Generation time,
                                      const Moment& start) {
  if (later.occupied() != first.occupied() || (start.rule.traits().alternates && time % 2 == 1)) return std::nullopt;
  const life::Box from = first.bounds();
  const life::Box to = later.bounds();
  const life::Cell travel = to.corner() - from.corner();
  if (to.size() != from.size() || (travel != life::Cell{} && !start.surface.is_endless())) return std::nullopt;
  const life::Extent size = start.surface.is_open() ? life::Extent{} : start.surface.size;
  if (start.surface.is_endless() && ((travel.x != 0 && size.width > 0) || (travel.y != 0 && size.height > 0)))
    return std::nullopt;
  if (later.difference(*make_universe(start.surface, start.rule, first.tree().shifted(travel))) != 0)
    return std::nullopt;
  return travel;
}

}  // namespace

std::optional<Repetition> repetition_of(const Moment& start, const std::stop_token& stop) {
  if (start.rule.traits().has_chance) return std::nullopt;
  const auto future = start.cells.snapshot();
  double spent = 0;
  for (life::Generation period = 1; period <= longest_repetition && spent < effort_of_a_second; ++period) {
    if (future->step(1, {stop}) == 0 || base::is_stopped(stop)) break;
    spent += future->effort();
    if (const auto travel = way_between(start.cells, *future, period, start)) return Repetition{period, *travel};
  }
  return std::nullopt;
}

// Brent's way: each generation is held against one that is left behind at every power of two.
CycleSearch cycle_of(const Moment& start, double effort, const std::stop_token& stop) {
  Effort left(effort, stop);
  auto behind = start.cells.snapshot();
  auto ahead = start.cells.snapshot();
  CycleSearch search{.looked_to = start.generation};
  std::optional<life::Cell> travel;
  life::Generation period = 0;
  for (life::Generation lead = 1; !travel;) {
    if (start.rule.traits().has_chance || search.looked_to == life::max_generation ||
        !left.affords_single_steps(*ahead, 1))
      return search;
    if (period == lead) {
      behind = ahead->snapshot();
      lead *= 2;
      period = 0;
    }
    search.looked_to += ahead->step(1, {});
    travel = way_between(*behind, *ahead, ++period, start);
  }
  Cycle cycle{{period, *travel}, start.generation};
  behind = start.cells.snapshot();
  ahead = start.cells.snapshot();
  for (ahead->step(period, {}); !way_between(*behind, *ahead, period, start); ++cycle.since) {
    if (base::is_stopped(stop)) return search;
    behind->step(1, {});
    ahead->step(1, {});
  }
  search.cycle = cycle;
  return search;
}

}  // namespace vivarium::analysis
