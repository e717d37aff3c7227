// Paces a scene in which gliders build a word, so that it stands for a while at the end.
#pragma once

#include "exhibit/play/name/building.h"
#include "exhibit/tour/autoplay.h"

namespace vivarium::exhibit {

struct GlidersAtWork {
  std::shared_ptr<const Construction> construction;
  base::Seconds length;  // of the scene

  void tick(const Cue& cue) const { pace(cue.simulation, *construction, 0.8F * length); }
};

}  // namespace vivarium::exhibit
