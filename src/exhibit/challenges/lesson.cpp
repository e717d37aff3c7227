#include "exhibit/challenges/lesson.h"

#include "exhibit/challenges/judge.h"

namespace vivarium::exhibit {

bool Lesson::is_drawn_on(const Board& board) const {
  if (board.rule() != life::Rule() || board.population() != step().most_cells) return false;
  const Figure drawn = figure_in(board.moment(), board.room(), step().most_cells);
  return judge(step(), {analysis::unwrapped(drawn, board.surface())}).solves();
}

void Lesson::watch(const Document& document) {
  if (standing_ == Standing::done) return;
  const Board& start = document.start();
  if (!is_drawn_on(start)) {
    if (index_ > 0 && lesson_steps().at(index_ - 1)->generations == 0) --index_;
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
