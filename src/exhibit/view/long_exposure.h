// Cells' looks blended over time, like a long exposure.
#pragma once

#include "base/frame.h"
#include "engine/life/space.h"

namespace vivarium::exhibit {

class LongExposure {
 public:
  using Looks = std::span<const base::CellLook>;

  explicit LongExposure(Looks first);

  // For one part of the picture.
  class Shutter {
   public:
    // For the next tick. `length` goes from 0, which shows the looks as they are, to 1. There, no cell changes by more
    // than 0.6 in luminance in a second, which is too little for seven turns of 0.1.
    // Colors are not brightened, since that would wash them out.
    void set(float length, bool is_colored);

   private:
    friend LongExposure;
    float length_ = -1;
    float readiness_ = 0;  // for change, from 0 to 1
    std::int16_t weight_ = 0;
    std::int16_t gain_ = 0;
    std::int16_t in_the_dark_ = 0;
    std::int16_t in_the_light_ = 0;
  };

  // Lets one tick's light in, for so many cells from the first.
  void expose(Looks looks, std::size_t first, std::size_t count, const Shutter& shutter);
  // `looks` are those of the new window, for where it has no past.
  void move(life::BlockArea from, life::BlockArea to, Looks looks);

  base::CellLook look(std::size_t cell) const;
  void develop(std::span<base::CellLook> looks) const;

 private:
  // Each byte of each look, with seven more bits.
  std::vector<std::int16_t> mean_;
  std::vector<std::int16_t> shown_;
};

}  // namespace vivarium::exhibit
