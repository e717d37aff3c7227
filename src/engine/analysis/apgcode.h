// The Life community's names for shapes, such as xq4_153 for the glider. After the underscore comes the Wechsler
// format: strips of five rows, parted by z, with a digit in base 32 for each column, and w, x and y for runs of zeros.
#pragma once

#include <string>

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

// The shortest of `best` and of the figure's codes in its eight orientations; among equals, the first in ASCII order.
// An empty `best` loses to any.
std::string best_wechsler(const Figure& figure, std::string best = {});

// In the phase and orientation that the code was taken from.
Figure figure_of(std::string_view apgcode);

}  // namespace vivarium::analysis
