#include "engine/life/universe.h"

#include "engine/life/grid.h"
#include "engine/life/plane.h"

namespace vivarium::life {
namespace {

template <typename Cells>
std::unique_ptr<Universe> grid_of(const Cells& cells, Surface surface, Rule rule, int threads) {
  auto grid = std::make_unique<Grid>(surface, rule, threads);
  cells.visit(surface.box(), [&](Run run) { grid->set({&run, 1}, true); });
  return grid;
}

}  // namespace

std::unique_ptr<Universe> make_universe(Surface surface, Rule rule, const Tree& cells, Tuning tuning) {
  if (surface.is_open()) return std::make_unique<Plane>(cells, rule, tuning);
  return grid_of(cells, surface, rule, tuning.threads);
}

std::unique_ptr<Universe> make_universe(Surface surface, Rule rule, const Universe& cells) {
  if (surface.is_open()) return make_universe(surface, rule, cells.tree());
  return grid_of(cells, surface, rule, automatic_threads);
}

bool is_alive(const Universe& universe, Cell cell) {
  std::uint8_t share = 0;
  universe.read({.blocks = {cell.x, cell.y, 1, 1}}, {&share, 1});
  return share != 0;
}

Pattern cells_of(const Universe& universe, Box within) {
  Pattern pattern;
  Coord count = 0;
  universe.visit(within, [&](Run run) {
    count += run.length;
    if (count > max_listed_cells) throw OutOfRoom("many_cells", {{"most", max_listed_cells}});
    pattern.append(run);
  });
  return pattern;
}

}  // namespace vivarium::life
