#pragma once

#include <vector>

#include "base/geometry.h"
#include "engine/life/rule.h"

namespace vivarium::exhibit {

// One for each state, to be seen on a dark ground. None for a rule of two states, whose cells are colored by age.
std::vector<base::Color> state_colors(const life::Rule& rule);

// A curator's colors for a rule, as Afterglow::set_colors takes them. Fewer than it has states are spread over those.
std::vector<base::Color> spread_colors(const std::vector<base::Color>& stops, const life::Rule& rule);

}  // namespace vivarium::exhibit
