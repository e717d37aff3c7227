// A machine's switches and lamps, named where they lie on the board.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

void machine_labels(const Page& page, const exhibit::Challenge& machine, const exhibit::Simulation& cells,
                    exhibit::Bits inputs);

}  // namespace vivarium::screens
