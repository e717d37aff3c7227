// Says how near flashing is to passing WCAG 2.3.1: more than three flashes a second over more than a quarter of a
// region that is a third of the picture wide and high. It watches a sample of points.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/geometry.h"

namespace vivarium::exhibit {

class FlashMeter {
 public:
  static constexpr std::size_t side = 36;
  static constexpr std::size_t count = side * side;

  // Row by row, as shares of the picture's size. They lie unevenly, so that no lattice of cells can hide among them.
  static const std::array<base::Point, count>& points();

  // Each is the largest share of any region.
  struct Shares {
    float nearly = 0;     // flashing, or a turn short of it
    float if_dimmed = 0;  // flashing, with the turn that going dark would be for what is lit
  };

  // Takes one tick's change of relative luminance at each point.
  Shares sample(std::span<const float, count> changes);
  bool at_rest() const { return at_rest_; }

 private:
  struct Probe {
    std::uint64_t turns = 0;  // a bit for each tick of the last second, the newest lowest
    int way = 0;              // of the last turn; with none in that second, a change either way is one
    float rise = 0;           // from the darkest that it has been since
    float fall = 0;

    void follow(float change);
  };

  std::array<Probe, count> probes_{};
  bool at_rest_ = true;
};

}  // namespace vivarium::exhibit
