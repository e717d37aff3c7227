#include "exhibit/challenges/attempt.h"

namespace vivarium::exhibit {

Board start_board(const Challenge& challenge, const Attempt& attempt) {
  StateFigure cells;
  for (const life::Cell cell : start_cells(challenge, attempt)) {
    const life::State given = challenge.state_at(cell);
    cells.push_back({cell, given == life::dead ? challenge.pen : given});
  }
  return board_with(cells, challenge.surface, challenge.rule);
}

bool can_be_tapped(const Challenge& challenge, const Figure& cells) {
  return cells.size() <= challenge.most_cells &&
         std::ranges::all_of(cells, [&](life::Cell cell) { return challenge.lets_tap(cell); });
}

TapResult tap(const Challenge& challenge, Attempt& attempt, life::Cell cell) {
  if (!challenge.area.contains(cell)) return TapResult::outside;
  if (!challenge.lets_tap(cell) && challenge.state_at(cell) == life::dead) return TapResult::empty;
  if (!challenge.lets_tap(cell)) return challenge.move == Challenge::Move::add ? TapResult::taken : TapResult::fixed;
  if (std::erase(attempt.cells, cell) > 0) return TapResult::done;
  if (challenge.most_cells == 1) attempt.cells.clear();
  if (attempt.cells.size() == challenge.most_cells) return TapResult::none_left;
  attempt.cells.insert(std::ranges::lower_bound(attempt.cells, cell, analysis::reading_order), cell);
  return TapResult::done;
}

}  // namespace vivarium::exhibit
