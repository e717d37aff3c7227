#include "exhibit/lab/changes.h"

#include <algorithm>

namespace vivarium::exhibit {

double cost_of(const Board& board) {
  const double own = std::max(static_cast<double>(board.cells().bytes()), board.cells().effort());
  return own + (board.twin() != nullptr ? cost_of(*board.twin()) : 0);
}

double cost_of(const Source& source, life::Surface chosen) {
  const life::Surface surface = source.surface(chosen);
  const auto tree = static_cast<double>(source.cells.nodes().bytes());
  if (surface.is_endless()) return tree;
  return tree + source.cells.rough_population() + static_cast<double>(surface.size.width * surface.size.height) / 8;
}

void Changes::make(Change change) {
  simulation_.pause();
  const double cost = change.cost;
  tasks_.do_at_cost(cost,
                    [this, change = std::move(change), before = simulation_.document(),
                     budget = budget_](const std::stop_token& stop) -> Tasks::Ending {
                      Document changed = before;
                      change.apply(changed, stop);
                      if (changed.board().bytes() > before.board().bytes())
                        budget.check(changed.board().bytes(), budget.board());
                      return [this, change, changed] { land(change, changed); };
                    });
}

void Changes::land(const Change& change, Document changed) {
  if (changed.run_id() != simulation_.document().run_id() && !change.continues_step)
    history.remember(simulation_.document());
  if (change.keeps_strokes) {
    simulation_.change([&](Document& document) { document = std::move(changed); });
  } else {
    show([&](Document& document) { document = std::move(changed); });
  }
  change.then();
}

void Changes::show(const std::function<void(Document&)>& apply) {
  tasks_.cancel_edit();  // it began from cells that are no longer there
  const int board_id = simulation_.document().board_id();
  simulation_.change(apply);
  on_change(simulation_.document().board_id() != board_id);
}

void Changes::undo() {
  show([this](Document& document) { history.undo(document); });
}

void Changes::take_back(int run_id) {
  show([&](Document& document) {
    if (document.run_id() != run_id) history.take_back(document);
  });
}

void Changes::redo() {
  show([this](Document& document) { history.redo(document); });
}

}  // namespace vivarium::exhibit
