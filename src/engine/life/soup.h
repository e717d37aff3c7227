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

// The turns and mirrorings, each a bit, under which a soup stays as it is. They have the names that Catagolue gives
// them.
struct SoupSymmetry {
  std::string_view name;
  unsigned ways = 1;
};
inline constexpr std::array<SoupSymmetry, 6> soup_symmetries{
    {{"C1", 0b1}, {"C2", 0b1001}, {"C4", 0b0110'1001}, {"D2", 0b11}, {"D4", 0b1111}, {"D8", 0b1111'1111}}};

// One part of the square is copied over the others.
Tree made_symmetric(const Universe& soup, Box square, SoupSymmetry symmetry);

}  // namespace vivarium::life
