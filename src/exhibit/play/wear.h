// Old growth gives way. Where a board has been crowded for long, its cells dim and go, and the ground rests a while.
#pragma once

#include "base/frame.h"
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

// For a wrapping board.
class Wear {
 public:
  // With no place worn.
  void cover(life::Box board);
  // After each step of a run.
  void wear_down(Board& board, const World& world);
  // Somebody has drawn there.
  void renew(life::Cell cell);
  // Somebody is drawing nearby, and what they draw must have room to grow.
  void end_rest(life::Cell cell);
  // `looks` are those of the whole board.
  void dim(std::span<base::CellLook> looks, bool are_colored) const;

 private:
  struct Place {
    float wear = 0;  // it gives way at 1,
    float left = 0;  // and is then fit for cells again after so many seconds
  };

  std::vector<int> sums_around(std::vector<int> counts, life::Coord reach) const;

  life::Box board_;
  std::vector<Place> places_;
  float fading_ = 1;  // in seconds, like the next
  float resting_ = 0;
  bool is_dimming_ = false;
};

}  // namespace vivarium::exhibit
