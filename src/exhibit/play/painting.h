// Play's board as a value: what its Undo brings back, and what is kept of it.
#pragma once

#include "exhibit/board/drawing_id.h"
#include "exhibit/play/hues.h"

namespace vivarium::exhibit {

struct Painting {
  // An empty one, which begins a drawing.
  Painting(life::Surface surface, const life::Rule& rule, life::Generation generation = 0);

  // Whether Play could have made such a board.
  static bool can_hold(const Board& cells);

  // On the board that fills the window, or else on one that is as much larger as its cells need. If they do not fit a
  // window that has been turned, they turn with it.
  Painting fitted_to(base::Rect window) const;

  Board board;
  Hues hues;
  Board drawn;  // the strokes since the last Clear, as if none of them had run
  DrawingId drawing = new_drawing_id();
};

// Of a board that a painting can hold.
inline analysis::Figure live_cells(const Board& board) {
  return figure_in(board.moment(), board.surface().box(), life::max_listed_cells);
}

}  // namespace vivarium::exhibit
