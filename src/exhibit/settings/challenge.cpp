#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

life::State Challenge::state_at(life::Cell cell) const {
  const auto found = std::ranges::lower_bound(ground, cell, analysis::reading_order, &StateCell::at);
  return found != ground.end() && found->at == cell ? found->state : life::dead;
}

Figure start_cells(const Challenge& challenge, const Attempt& attempt) {
  Figure cells = challenge.board;
  const auto add = [&](const Figure& more) { cells.insert(cells.end(), more.begin(), more.end()); };
  if (challenge.move == Challenge::Move::remove)
    std::erase_if(cells, [&](life::Cell cell) { return std::ranges::count(attempt.cells, cell) > 0; });
  if (challenge.move == Challenge::Move::add) add(attempt.cells);
  add(analysis::moved(challenge.piece, attempt.piece));
  for (std::size_t index = 0; index < challenge.switches.size(); ++index) {
    if ((attempt.inputs & bit_of(index, challenge.switches.size())) == 0) add(challenge.switches[index].cells);
  }
  std::ranges::sort(cells, analysis::reading_order);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace vivarium::exhibit
