// Cells' looks blended over time, like a long exposure.
#pragma once

#include "base/frame.h"
#include "engine/life/space.h"

namespace vivarium::exhibit {

class LongExposure {
 public:
  using Looks = std::span<const base::CellLook>;

  explicit LongExposure(Looks first);

  // Lets one tick's light in. `length` goes from just over 0, which shows it almost as it is, to 1. There, no cell
  // changes by more than 0.6 in luminance in a second, which is too little for seven turns of 0.1.
  void expose(Looks looks, float length);
  // `looks` are those of the new window, for where it has no past.
  void move(life::BlockArea from, life::BlockArea to, Looks looks);

  base::CellLook look(std::size_t cell) const;
  void develop(std::span<base::CellLook> looks) const;

 private:
  // Each byte of each look, with seven more bits.
  std::vector<std::int16_t> mean_;
  std::vector<std::int16_t> shown_;
  float readiness_ = 0;  // for change, from 0 to 1
};

}  // namespace vivarium::exhibit
