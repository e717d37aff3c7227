#include "exhibit/tour/machine_demo.h"

#include <numeric>

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks shortest_turn = std::chrono::seconds(6);
constexpr base::Seconds longest_settling{2.5F};

std::vector<Bits> turns_of(const Challenge& machine, base::Ticks length) {
  const Bits settings = Bits{1} << machine.switches.size();
  std::vector<Bits> turns(std::clamp(static_cast<Bits>(length / shortest_turn), Bits{1}, settings));
  std::iota(turns.begin(), turns.end(), settings - static_cast<Bits>(turns.size()));
  return turns;
}

}  // namespace

MachineDemo::MachineDemo(std::shared_ptr<const Challenge> machine, base::Ticks length)
    : machine_(std::move(machine)),
      turns_(turns_of(*machine_, length)),
      turn_length_(length / static_cast<int>(turns_.size())),
      inputs_(turns_.front()) {}

void MachineDemo::tick(const Cue& cue) {
  const auto& [age, simulation, reduced_motion] = cue;
  inputs_ = turns_[std::min(static_cast<std::size_t>(age / turn_length_), turns_.size() - 1)];
  switchboard_.bring_about(inputs_, *machine_, simulation);
  const double hurry = static_cast<double>(machine_->generations + machine_->period) / longest_settling.count();
  if (!is_settled(simulation)) simulation.speed.set_rate(std::max(simulation.speed.rate(), hurry));
}

}  // namespace vivarium::exhibit
