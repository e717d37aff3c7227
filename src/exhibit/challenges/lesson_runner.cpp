#include "exhibit/challenges/lesson_runner.h"

#include <utility>

namespace vivarium::exhibit {

void LessonRunner::begin() {
  constexpr double rate = 3;
  lesson_.emplace();
  rate_before_ = lab_.simulation.speed.rate();
  lab_.simulation.speed.set_rate(rate);
  go_on();
}

void LessonRunner::go_on() {
  if (lesson_->is_finished()) {
    end();
    return;
  }
  lesson_->go_on();
  lab_.editor.set_tool(Tool::draw);
  const auto look_closely = [&camera = lab_.camera()] {
    constexpr double zoom = 1.5;  // large enough for a child's finger
    camera.stop_following();
    camera.frame(life::Box::centered({5, 5}));
    camera.zoom(camera.viewport().clear.center(), zoom);
  };
  const Board& board = lab_.board();
  if (lab_.document().content() != Content::nothing || board.generation() > 0 || board.rule() != life::Rule()) {
    lab_.clear({}, look_closely);
  } else {
    look_closely();
  }
}

void LessonRunner::end() {
  if (std::exchange(lesson_, std::nullopt)) lab_.simulation.speed.set_rate(rate_before_);
}

void LessonRunner::tick() {
  if (lab_.tasks.is_editing()) return;                      // the board is still being cleared
  if (lab_.document().content() == Content::source) end();  // something else was loaded
  if (!lesson_ || lesson_->is_finished()) return;
  lesson_->watch(lab_.document());
  if (lesson_->is_finished())
    lab_.camera().frame(lab_.board().bounds());  // and so it draws back as the glider flies off
}

}  // namespace vivarium::exhibit
