// Whose each cell is. It changes only how cells look, and no engine knows of it.
#pragma once

#include "base/frame.h"
#include "exhibit/board/board.h"

namespace vivarium::exhibit {

// From 0 up to base::hue_count.
using Hue = std::uint8_t;

// The hue of whoever stands at that part of a board: four places side by side, or two by two on a tall one.
Hue hue_of_place(life::Cell cell, life::Box board);

// For a wrapping board. A dead cell keeps the hue that it had, for its trail.
class Hues {
 public:
  // Cells that stay on the board keep their hues, and others take that of their place.
  void cover(life::Box board);

  Hue at(life::Cell cell) const { return hues_[index_of(cell)]; }
  void set(life::Cell cell, Hue hue);
  // Each newborn takes the hue of most of its parents. Three that all differ give the fourth.
  void inherit(const Board& parents, const Board& next);
  // To the first so many.
  void limit(int count) { count_ = static_cast<Hue>(count); }

  // Row by row.
  const std::vector<base::HueMix>& shown() const { return shown_; }
  bool at_rest() const { return at_rest_; }
  // A dark cell changes its hue at once, and a bright one so slowly that the change can never be a flash.
  void tick(std::span<const base::CellLook> looks);
  // Shows each as it is, at once.
  void settle();

 private:
  std::size_t index_of(life::Cell cell) const {
    return static_cast<std::size_t>((cell.y - board_.y) * board_.width + cell.x - board_.x);
  }
  Hue of_newborn(life::Cell cell, const Board& parents, std::span<const std::uint8_t> alive) const;

  life::Box board_;
  std::vector<Hue> hues_;
  std::vector<base::HueMix> shown_;
  Hue count_ = base::hue_count;
  bool at_rest_ = true;
};

}  // namespace vivarium::exhibit
