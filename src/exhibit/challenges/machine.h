// A machine's lamps, and its switches while it runs.
#pragma once

#include "exhibit/settings/challenge.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

// A lamp is lit while any cell in its box is alive.
Bits lamps_lit(const Challenge& machine, const Attempt& attempt, const life::Universe& cells);

// A switch is an eater in a stream. It can only come or go between two gliders, and so waits for the machine's period.
class Switchboard {
 public:
  // `inputs` are as the running board has them.
  explicit Switchboard(Bits inputs = 0) : inputs_(inputs) {}

  // Call before each tick of the simulation.
  void bring_about(Bits wanted, const Challenge& machine, Simulation& simulation);
  // Whether the switches are as wanted, and the machine has had its time to answer.
  bool is_settled(Bits wanted, const Challenge& machine, const Simulation& simulation) const {
    return wanted == inputs_ && simulation.board().generation() >= switched_at_ + machine.generations;
  }

 private:
  life::Generation switched_at_ = 0;
  Bits inputs_;
};

}  // namespace vivarium::exhibit
