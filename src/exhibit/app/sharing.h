// What Share takes from each screen.
#pragma once

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

bool can_share(const Exhibit& exhibit);
bool has_cells_to_share(const Exhibit& exhibit);
// Its sheet opens once the links are made.
void share_board(Exhibit& exhibit);

}  // namespace vivarium::exhibit
