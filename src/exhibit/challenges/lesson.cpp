#include "exhibit/challenges/lesson.h"

#include "engine/analysis/apgcode.h"
#include "engine/analysis/families.h"

namespace vivarium::exhibit {

analysis::Figure Lesson::guide() const {
  const analysis::Figure figure = analysis::figure_of(step().apgcode);
  return analysis::moved(figure, life::Cell{} - analysis::bounds_of(figure).center());
}

// None of these has more than two shapes.
bool Lesson::is_drawn_on(const Board& board) const {
  const analysis::Figure first = guide();
  if (board.rule() != life::Rule() || board.population() != first.size()) return false;
  analysis::Families second(first, life::open_plane, board.rule());
  second.step();
  const std::string drawn = analysis::best_wechsler(
      analysis::unwrapped(figure_in(board.moment(), board.room(), first.size()), board.surface()));
  return drawn == analysis::best_wechsler(first) || drawn == analysis::best_wechsler(second.living());
}

void Lesson::watch(const Document& document) {
  if (standing_ == Standing::done) return;
  const Board& start = document.start();
  if (!is_drawn_on(start)) {
    if (index_ > 0 && steps.at(index_ - 1).generations == 0) --index_;
    standing_ = document.has_run() || start.population() >= guide().size() ? Standing::wrong : Standing::draw;
    return;
  }
  if (step().generations == 0) ++index_;
  const bool watched = document.board().generation() - start.generation() >= step().generations;
  standing_ = watched ? Standing::done : Standing::run;
}

void Lesson::go_on() {
  if (std::exchange(standing_, Standing::draw) == Standing::done && !is_last()) ++index_;
}

}  // namespace vivarium::exhibit
