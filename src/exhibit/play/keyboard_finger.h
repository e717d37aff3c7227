// The keyboard's stand-in for a finger in Play.
#pragma once

#include "exhibit/board/cursor.h"
#include "exhibit/play/strokes.h"

namespace vivarium::exhibit {

class KeyboardFinger {
 public:
  KeyboardFinger(Strokes& strokes, const Simulation& simulation) : strokes_(strokes), simulation_(simulation) {}

  // `way` is one cell long. Drawing is one stroke, which ends when the keys have rested.
  void move(life::Cell way, bool draws);
  void tap();
  // The way of the last two moves, so that right and then down is a diagonal.
  void flick();

  void tick();

  static constexpr int pointer = -2;
  Cursor cursor;

 private:
  Strokes& strokes_;
  const Simulation& simulation_;

  std::array<life::Cell, 2> last_ways_{{{1, 0}, {0, -1}}};
  base::Ticks resting_{0};
};

}  // namespace vivarium::exhibit
