#include "engine/life/universe.h"

#include "engine/life/grid/grid.h"
#include "engine/life/tree_universe.h"

namespace vivarium::life {
namespace {

template <typename Cells>
std::unique_ptr<Universe> grid_of(const Cells& cells, Surface surface, const Rule& rule, int threads) {
  auto grid = std::make_unique<Grid>(surface, rule.living(), threads);
  cells.visit(surface.box(), [&](Run run) { grid->set({&run, 1}, true); });
  return grid;
}

Tree cut_to(Box box, const Tree& cells) {
  if (box == whole_plane || box.contains(cells.bounds())) return cells;
  TreeBuilder inside;
  cells.visit(box, [&](Run run) { inside.add(run); });
  return inside.finish();
}

}  // namespace

std::unique_ptr<Universe> make_universe(Surface surface, const Rule& rule, const Tree& cells, Tuning tuning) {
  if (Grid::suits(rule, surface)) return grid_of(cells, surface, rule, tuning.threads);
  check_size(surface);
  Tree own = cut_to(surface.box(), cells);
  if (own.nodes().has_states()) own = own.mapped([&](State state) { return state < rule.states() ? state : State{1}; });
  return std::make_unique<TreeUniverse>(std::move(own), Setting{rule, surface, 0, tuning.memory}, tuning.engine);
}

std::unique_ptr<Universe> make_universe(Surface surface, const Rule& rule, const Universe& cells) {
  if (Grid::suits(rule, surface)) return grid_of(cells, surface, rule, automatic_threads);
  return make_universe(surface, rule, cells.tree());
}

Tree adopted(const Tree& cells, const Rule& from, const Rule& to) {
  return cells.mapped([&](State state) { return state < from.states() ? to.adopt(state, from) : state; });
}

State state_at(const Universe& universe, Cell cell) {
  State state = 0;
  universe.read_states({.blocks = {cell.x, cell.y, 1, 1}}, {&state, 1});
  return state;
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
