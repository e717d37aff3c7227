#include "exhibit/challenges/preview.h"

#include "base/worker.h"
#include "exhibit/challenges/attempt.h"
#include "exhibit/challenges/judge.h"

namespace vivarium::exhibit {

Preview preview_of(const Challenge& challenge, const Attempt& attempt, const std::stop_token& stop) {
  constexpr life::Coord margin = 12;  // the window is seldom the view's shape
  const life::BlockArea seen{challenge.view.grown(margin)};
  std::vector<std::uint8_t> now(seen.area());
  std::vector<std::uint8_t> ever(seen.area());
  Preview preview;
  for (Bits inputs = 0; inputs < Bits{1} << challenge.switches.size(); ++inputs) {
    const auto cells = analysis::universe_of(start_cells(challenge, {attempt.cells, attempt.piece, inputs}));
    for (life::Generation done = 0; done < challenge.generations && !base::is_stopped(stop); ++done) {
      cells->step(1, {stop});
      cells->read(seen, now);
      std::ranges::transform(now, ever, ever.begin(), std::bit_or<>());
    }
    if (inputs == attempt.inputs)
      preview.end = analysis::figure_in({*cells, life::open_plane}, seen.blocks, seen.area());
  }
  for (life::Coord index = 0; index < std::ssize(ever); ++index) {
    if (ever[static_cast<std::size_t>(index)] != 0)
      preview.path.push_back(seen.blocks.corner() + life::Cell{index % seen.blocks.width, index / seen.blocks.width});
  }
  if (challenge.goal == Challenge::Goal::table) preview.rows = judge(challenge, attempt, stop).rows;
  return preview;
}

}  // namespace vivarium::exhibit
