// Random soups. A seed gives the same cells on every machine.
#pragma once

#include <random>

#include "engine/life/universe.h"

namespace vivarium::life {

// The standard fixes this engine's output but not that of its distributions, so only raw draws are used.
using Random = std::mt19937_64;

// A universe in which each cell of `area` is filled with probability `density`, by one of the rule's states for soups.
// `area` may be as large as a grid.
std::unique_ptr<Universe> make_soup(Surface surface, const Rule& rule, Box area, double density, Random& random,
                                    Tuning tuning = {});

}  // namespace vivarium::life
