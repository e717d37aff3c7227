#include "exhibit/challenges/machine.h"

namespace vivarium::exhibit {
namespace {

Figure cells_within(const life::Universe& cells, life::Box box) {
  return analysis::figure_in({cells, life::open_plane}, box, life::max_listed_cells);
}

}  // namespace

Bits lamps_lit(const Challenge& machine, const Attempt& attempt, const life::Universe& cells) {
  Bits lit = 0;
  for (const Terminal& lamp : machine.lamps)
    lit = 2 * lit + (cells_within(cells, machine.box_of(lamp, attempt)).empty() ? 0 : 1);
  return lit;
}

void Switchboard::bring_about(Bits wanted, const Challenge& machine, Simulation& simulation) {
  const life::Generation now = simulation.board().generation();
  simulation.waits_at.reset();
  if (wanted == inputs_) return;
  if (now % machine.period != 0 || simulation.busy()) {
    simulation.waits_at = (now / machine.period + 1) * machine.period;
    return;
  }
  for (std::size_t index = 0; index < machine.switches.size(); ++index) {
    const Bits bit = bit_of(index, machine.switches.size());
    if (((wanted ^ inputs_) & bit) == 0) continue;
    const Terminal& changed = machine.switches[index];
    const bool closes = (wanted & bit) == 0;
    for (const life::Cell cell : closes ? cells_within(simulation.board().cells(), changed.box) : Figure())
      simulation.set_cell(cell, life::dead);
    for (const life::Cell cell : changed.cells) simulation.set_cell(cell, closes ? 1 : 0);
  }
  inputs_ = wanted;
  switched_at_ = now;
  simulation.refresh();
}

}  // namespace vivarium::exhibit
