// Works a machine's switches on the tour. It hurries until the lamps have settled, and then holds the result.
#pragma once

#include "exhibit/challenges/machine.h"
#include "exhibit/tour/autoplay.h"

namespace vivarium::exhibit {

class MachineDemo {
 public:
  MachineDemo(std::shared_ptr<const Challenge> machine, base::Ticks length);

  const Challenge& machine() const { return *machine_; }
  Bits inputs() const { return inputs_; }
  bool is_settled(const Simulation& simulation) const {
    return switchboard_.is_settled(inputs_, *machine_, simulation);
  }

  void tick(const Cue& cue);

 private:
  std::shared_ptr<const Challenge> machine_;
  std::vector<Bits> turns_;  // as many as there is time for, and all switches on at the end
  base::Ticks turn_length_;
  Bits inputs_;
  Switchboard switchboard_;
};

}  // namespace vivarium::exhibit
