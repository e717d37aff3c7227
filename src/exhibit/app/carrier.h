// Carries cells into the lab, from Play, the tour or the Field guide, and from there back to Play.
#pragma once

#include "exhibit/challenges/lesson_runner.h"
#include "exhibit/play/play.h"

namespace vivarium::exhibit {

class Carrier {
 public:
  Carrier(Lab& lab, LessonRunner& lessons, Play& play) : lab_(lab), lessons_(lessons), play_(play) {}

  // The lab gets Play's cells, if there are any. Play goes on from the lab's, if they are still those.
  void to_lab();
  void to_play(const SharedWorld& world);
  bool holds_plays_cells() const { return carried_board_id_ == lab_.document().board_id(); }
  // The lab's cells will not go back to Play.
  void forget() { carried_board_id_.reset(); }
  // Goes on from where a scene of the tour has got to, with `subject` framed.
  void take_over(const Document& shown, const std::shared_ptr<const Source>& source, life::Box subject);
  bool is_as_taken_over() const { return taken_over_ && taken_over_->shares_cells_with(lab_.board()); }
  // Loads it and runs it.
  void demonstrate(const std::shared_ptr<const Source>& source, bool follows);
  // Once the lab has its place on the screen: makes cells that have just arrived large enough to tap.
  void frame_arrivals();

 private:
  Lab& lab_;
  LessonRunner& lessons_;
  Play& play_;
  std::optional<Board> taken_over_;
  std::optional<int> carried_board_id_;
  std::optional<life::Box> arrivals_;
};

}  // namespace vivarium::exhibit
