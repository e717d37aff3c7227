// A version of a drawing, small enough for a card.
#pragma once

#include "exhibit/keeping/work.h"

namespace vivarium::exhibit {

struct DrawingPicture {
  CellWindow cells;
  std::vector<Hue> hues;  // for each of them, if it is Play's and has two states
  std::string name;       // if it has one
  life::Rule rule;
  life::Population population = 0;
  bool is_of_play = false;

  static DrawingPicture of(const OpenedWork& work);
};

}  // namespace vivarium::exhibit
