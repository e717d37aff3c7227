// Loops over rows of bytes, compiled for every instruction set and chosen at run time.
#pragma once

#include "engine/life/rule.h"

namespace vivarium::life {

// Its first two clauses are birth and survival, and what does not survive fades.
void step_wide(const Traits& rule, const Area& area);
// Within the 3x3 block. Whether a chance comes up depends only on the rule's seed, the generation and the cell.
void step_clauses(const Traits& rule, const Area& area);

}  // namespace vivarium::life
