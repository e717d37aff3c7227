// What would come of an attempt, to be shown faintly while it is made.
#pragma once

#include <stop_token>

#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

// As far as the challenge's view goes.
struct Preview {
  Figure path;  // every cell that comes alive on the way, with a machine's switches set in any way
  Figure end;
  std::vector<bool> rows;  // as in a verdict
};

Preview preview_of(const Challenge& challenge, const Attempt& attempt, const std::stop_token& stop = {});

}  // namespace vivarium::exhibit
