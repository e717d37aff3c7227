// A challenge's board on the screen. The visitor never moves the camera.
#pragma once

#include "exhibit/settings/challenge.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Stage {
 public:
  // The challenge must outlive it.
  explicit Stage(const Challenge& challenge);

  void place(Viewport viewport);
  // Pauses at the attempt's first generation.
  void show(const Attempt& attempt);
  // For a run that may spread, the camera draws back with it.
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

  Simulation simulation;

 private:
  void aim();

  const Challenge& challenge_;
  double margin_ = 0;  // in cells, around the challenge's view
  double wanted_margin_ = 0;
};

}  // namespace vivarium::exhibit
