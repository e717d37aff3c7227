// A finger that draws on the invitation by itself, so that nobody needs to read.
#pragma once

#include "exhibit/play/strokes.h"
#include "exhibit/tour/autoplay.h"

namespace vivarium::exhibit {

class GhostFinger {
 public:
  GhostFinger(Simulation& simulation, std::uint64_t seed) : strokes_(simulation, seed) {}

  // In cells from the origin.
  base::Point at() const { return at_; }
  float presence() const { return presence_; }
  bool is_down() const { return !strokes_.all().empty(); }

  // With reduced motion it only taps.
  void tick(const Cue& cue);

 private:
  Strokes strokes_;
  base::Point at_;
  float presence_ = 0;
};

}  // namespace vivarium::exhibit
