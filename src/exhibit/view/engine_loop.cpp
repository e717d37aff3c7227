#include "exhibit/view/engine_loop.h"

#include "base/worker.h"
#include "engine/analysis/effort.h"
#include "engine/analysis/growth.h"

namespace vivarium::exhibit {

std::optional<EngineLoop> engine_loop_of(const Board& board, base::Size size, const std::stop_token& stop) {
  constexpr life::Generation slowest = 16;      // generations a cell, of what has to get out of sight
  constexpr life::Generation most_periods = 6;  // for what oscillates in sight to come round too
  const auto growth = growth_of(board.moment(), 2 * analysis::effort_of_a_second, stop);
  if (!growth) return std::nullopt;
  const analysis::Object& engine = growth->engine;
  const life::Box near = engine.reach.grown(std::max(engine.reach.width, engine.reach.height) / 6 + 8);
  // More than any picture of that shape shows, with the glow of what is just outside it.
  const life::Coord stretch = std::max(size.width, size.height) / std::min(size.width, size.height) + 1;
  const life::Box sight = near.grown(stretch * std::max(near.width, near.height));
  const life::Generation wait =
      (slowest * static_cast<life::Generation>(sight.width) / engine.period + 1) * engine.period;

  const auto cells = board.cells().snapshot();
  const life::Generation first = board.generation() + cells->step(engine.seen_at + wait - board.generation(), {stop});
  const Board start(board.surface(), board.rule(), first, cells->snapshot());
  const life::Cell way = engine.way_by(first);
  life::Pattern seen = cells_of(*cells, sight.moved(way));
  analysis::Repetition loop{0, {}};
  while (loop.period < most_periods * engine.period && !base::is_stopped(stop)) {
    loop = {loop.period + cells->step(engine.period, {stop}), loop.travel + engine.travel};
    seen.shift(engine.travel);
    if (cells_of(*cells, sight.moved(way + loop.travel)) == seen) return EngineLoop{start, loop, near.moved(way)};
  }
  return std::nullopt;
}

}  // namespace vivarium::exhibit
