// The Life community's names for shapes, such as xq4_153 for the glider. After the underscore comes the Wechsler
// format: strips of five rows, parted by z, with a digit in base 32 for each column, and w, x and y for runs of zeros.
#pragma once

#include <string>

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

// The shortest of `best` and of the figure's codes in each orientation that the rule runs alike; among equals, the
// first in ASCII order. An empty `best` loses to any.
std::string best_wechsler(const Figure& figure, const life::Rule& rule = {}, std::string best = {});

}  // namespace vivarium::analysis
