// Gliders at work on a visitor's word.
#pragma once

#include "exhibit/catalog/construction.h"
#include "exhibit/play/painting.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

// Lets a simulation of its gliders run to the end in that time. Only every fourth generation is shown, so that the
// gliders slide and do not flicker.
void pace(Simulation& simulation, const Construction& construction, base::Seconds time);

class Building {
 public:
  explicit Building(Construction construction);

  const Construction& construction() const { return construction_; }
  const Simulation& simulation() const { return simulation_; }
  bool is_done() const { return simulation_.board().generation() >= construction_.synthesis.generations; }
  // For Play, with cells of the same size: in place of each block, five cells that boil.
  Painting alive() const;

  void place(Viewport viewport);
  void start_again();
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  Construction construction_;
  Simulation simulation_;
};

}  // namespace vivarium::exhibit
