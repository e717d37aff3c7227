// A machine's switches and lamps, named where they lie on the board.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// Until it has settled, its lamps show no digit.
void machine_labels(const Page& page, const exhibit::Challenge& machine, const exhibit::Simulation& cells,
                    exhibit::Bits inputs, bool is_settled = true);

}  // namespace vivarium::screens
