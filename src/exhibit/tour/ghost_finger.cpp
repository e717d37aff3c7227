#include "exhibit/tour/ghost_finger.h"

#include <cmath>
#include <numbers>

namespace vivarium::exhibit {

// By turns below the words and above them.
void GhostFinger::tick(const Cue& cue) {
  const auto& [age, simulation, reduced_motion] = cue;
  constexpr base::Ticks round{390};
  constexpr base::Ticks lands{80};
  constexpr base::Ticks lifts{160};
  constexpr base::Ticks fade{24};
  const base::Ticks time = age % round;
  const float side = age / round % 2 == 0 ? 1 : -1;
  const float way = reduced_motion ? 0 : 2 * base::smooth(base::Seconds(time - lands) / (lifts - lands)) - 1;
  const base::Rect board = View().pixels_of(simulation.board().surface().box());
  const float unit = std::min(board.w, board.h);
  at_ = {side * way * 0.3F * unit,
         side * 0.245F * board.h + 0.04F * unit * std::sin(1.5F * std::numbers::pi_v<float> * way)};
  presence_ = base::smooth(base::Seconds(std::min(time - lands + 2 * fade, lifts + 2 * fade - time)) / fade);

  const life::Cell cell{std::lround(at_.x), std::lround(at_.y)};
  if (time == lands) strokes_.press(0, cell);
  strokes_.move(0, cell);
  if (time == lifts) strokes_.let_go(0);
}

}  // namespace vivarium::exhibit
