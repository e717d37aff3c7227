// Gives the lesson in a lab: sets the board up for each step, and watches what is drawn.
#pragma once

#include "exhibit/challenges/lesson.h"
#include "exhibit/lab/lab.h"

namespace vivarium::exhibit {

class LessonRunner {
 public:
  explicit LessonRunner(Lab& lab) : lab_(lab) {}

  // While one is under way.
  const std::optional<Lesson>& lesson() const { return lesson_; }

  void begin();
  // Clears the board for the next step or for another try, or ends the lesson after its last step.
  void go_on();
  void end();
  void tick();

 private:
  Lab& lab_;
  std::optional<Lesson> lesson_;
  double rate_before_ = 0;
};

}  // namespace vivarium::exhibit
