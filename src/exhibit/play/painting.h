// Play's board as a value: what its Undo brings back, and what is kept of it.
#pragma once

#include "exhibit/board/drawing_id.h"
#include "exhibit/play/hues.h"
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

struct Painting {
  // An empty one, which begins a drawing.
  Painting(life::Surface surface, const life::Rule& rule, life::Generation generation = 0);

  // Whether Play could have made such a board.
  static bool can_hold(const Board& cells);

  float cell_size(const World& world) const { return own_cell_size.value_or(world.cell_size); }
  // On the board that fills the window, or else on one that is as much larger as its cells need. If they do not fit a
  // window that has been turned, they turn with it.
  Painting fitted_to(base::Rect window, const World& world) const;
  // What a finger could have drawn of it, as the other world's brush would have, in the same part of the window.
  Painting taken_to(const World& to, const World& from, base::Rect window) const;

  // A digit for each live one of `cells` in reading order, if it has two states.
  std::string hue_digits(const Board& cells) const;
  // For the board's own.
  void set_hue_digits(std::string_view digits);

  Board board;
  Hues hues;
  Board drawn;  // the strokes since the last Clear, as if none of them had run
  DrawingId drawing = new_drawing_id();
  std::optional<float> own_cell_size;  // in place of its world's, for a word that needs more room
};

}  // namespace vivarium::exhibit
