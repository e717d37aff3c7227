#include "exhibit/lab/pencil.h"

#include <utility>

namespace vivarium::exhibit {

void Pencil::set(life::Cell cell, life::State state) {
  constexpr std::size_t quick_to_copy = std::size_t{4} << 20U;
  const bool is_under_way = tasks_.is_editing() && !batch_.expired();
  if (tasks_.is_editing() && !is_under_way) return;
  simulation_.pause();
  if (!is_under_way) drop();  // they were canceled
  if (!is_under_way && !simulation_.board().differs(cell, state)) return;
  if (is_under_way || simulation_.board().bytes() > quick_to_copy) {
    waiting_.emplace_back(cell, state);
    if (!is_under_way) flush();
    return;
  }
  if (!std::exchange(remembered_, true)) changes_.history.remember(simulation_.document());
  simulation_.set_cell(cell, state);
}

void Pencil::flush() {
  if (waiting_.empty()) return;
  const auto batch = std::make_shared<const decltype(waiting_)>(std::exchange(waiting_, {}));
  batch_ = batch;
  changes_.make({.apply =
                     [batch](Document& document) {
                       for (const auto& [cell, state] : *batch) document.edit(cell, state);
                       document.board().bounds();  // found again here, and not on the frame's path
                     },
                 .cost = cost_of(simulation_.board()),
                 .then =
                     [this] {
                       remembered_ = true;
                       flush();
                     },
                 .continues_step = remembered_,
                 .keeps_strokes = true});
}

}  // namespace vivarium::exhibit
