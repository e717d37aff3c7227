#include "engine/life/soup.h"

#include <bit>
#include <cmath>

#include "engine/life/grid/grid.h"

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

Tree with_mixed_states(const Tree& cells, State last, Random& random) {
  TreeBuilder mixed;
  cells.visit(whole_plane, [&](Run run) {
    for (Coord x = run.x; x < run.x + run.length; ++x)
      mixed.add({x, run.y, 1, static_cast<State>(1 + random() % last)});
  });
  return mixed.finish();
}

}  // namespace

std::unique_ptr<Universe> make_soup(Surface surface, const Rule& rule, Box area, double density, Random& random,
                                    Tuning tuning) {
  if (Grid::suits(rule, surface)) {
    auto grid = std::make_unique<Grid>(surface, rule.living(), tuning.threads);
    sow(*grid, area, density, random);
    return grid;
  }
  Grid bed({area.size()}, {}, 1);
  sow(bed, Box::centered(area.size()), density, random);
  const Tree cells = bed.tree().shifted(area.center());
  const State last = rule.traits().last_in_soups;
  return make_universe(surface, rule, last > 1 ? with_mixed_states(cells, last, random) : cells, tuning);
}

Tree made_symmetric(const Universe& soup, Box square, SoupSymmetry symmetry) {
  const BlockArea window{square};
  std::vector<State> states(window.area());
  soup.read_states(window, states);
  const Coord last = square.width - 1;
  TreeBuilder cells;
  for (Coord y = 0; y <= last; ++y) {
    for (Coord x = 0; x <= last; ++x) {
      Coord first = y * square.width + x;  // among its images
      for (Symmetry way = 1; way < symmetry_count; ++way) {
        const Cell image = turned({2 * x - last, 2 * y - last}, way);
        if ((symmetry.ways >> way & 1U) != 0)
          first = std::min(first, (image.y + last) / 2 * square.width + (image.x + last) / 2);
      }
      if (const State state = states[static_cast<std::size_t>(first)]; state != dead)
        cells.add({square.x + x, square.y + y, 1, state});
    }
  }
  return cells.finish();
}

}  // namespace vivarium::life
