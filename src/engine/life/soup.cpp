#include "engine/life/soup.h"

#include <bit>
#include <cmath>

#include "engine/life/grid.h"

namespace vivarium::life {
namespace {

// Compares 64 random fractions with `chance` at once, from the top bit down, until each is known to be below or above.
std::uint64_t draw_cells(std::uint32_t chance, Random& random) {
  std::uint64_t alive = 0;
  for (std::uint64_t open = ~0ULL; open != 0 && chance != 0; chance <<= 1U) {
    const std::uint64_t decided = open & random();
    if (std::countl_one(chance) > 0) alive |= decided;
    open &= ~decided;
  }
  return alive;
}

void sow(Grid& grid, Box area, double density, Random& random) {
  const bool full = density >= 1;
  const auto chance = full ? 0 : static_cast<std::uint32_t>(std::ldexp(std::max(density, 0.0), 32));
  for (Coord y = area.y; y < area.bottom(); ++y) {
    for (Coord x = area.x; x < area.right(); x += 64) {
      const std::uint64_t inside = ~0ULL >> std::max<Coord>(0, x + 64 - area.right());
      grid.add({x, y}, inside & (full ? ~0ULL : draw_cells(chance, random)));
    }
  }
}

}  // namespace

std::unique_ptr<Universe> make_soup(Surface surface, Rule rule, Box area, double density, Random& random,
                                    Tuning tuning) {
  if (!surface.is_open()) {
    auto grid = std::make_unique<Grid>(surface, rule, tuning.threads);
    sow(*grid, area, density, random);
    return grid;
  }
  Grid bed({area.size()}, rule, 1);
  sow(bed, Box::centered(area.size()), density, random);
  return make_universe(surface, rule, bed.tree().shifted(area.center()), tuning);
}

}  // namespace vivarium::life
