#include "exhibit/lab/box_count.h"

namespace vivarium::exhibit {
namespace {

std::optional<life::Population> count_within(const Board& board, life::Box box) {
  if (box.contains(board.cells().bounds())) return board.population();
  life::Coord count = 0;
  life::Coord runs = 0;
  try {
    board.cells().visit(box, [&](life::Run run) {
      count += board.rule().counts(run.state) ? run.length : 0;
      if (std::max(count, ++runs) > life::max_listed_cells)
        throw life::OutOfRoom("many_cells", {{"most", life::max_listed_cells}});
    });
  } catch (const life::OutOfRoom&) {
    return std::nullopt;
  }
  return count;
}

}  // namespace

void BoxCount::tick(const Document& document, life::Box box, base::WaitPolicy policy) {
  const Question question{document.run_id(), document.board().generation(), box};
  if (!box.empty() && !job_.busy() && std::exchange(asked_, question) != question)
    job_.start([board = document.board(), box] { return count_within(board, box); });
  if (const auto answer = job_.collect(policy)) {
    counted_ = asked_.box;
    count_ = *answer;
  }
}

}  // namespace vivarium::exhibit
