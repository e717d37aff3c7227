#include "exhibit/board/action.h"

#include "engine/analysis/objects.h"

namespace vivarium::exhibit {
namespace {

// The fullest of some 46 by 46 blocks, with the blocks around it counted too.
life::Box fullest_block(const Board& board, life::Box cells, life::Extent sight) {
  const CellWindow reading = board.thumbnail(cells);
  const auto [blocks, level] = reading.window;
  const life::Coord reach = std::min<life::Coord>(std::min(sight.width, sight.height) >> (level + 1), 8);
  const auto share = [&](life::Cell at) {
    return reading.shares[static_cast<std::size_t>(at.y * reading.window.blocks.width + at.x)];
  };
  std::pair<int, life::Cell> best;
  for (life::Cell at; at.y < blocks.height; ++at.y) {
    for (at.x = 0; at.x < blocks.width; ++at.x) {
      if (share(at) == 0) continue;
      const life::Box around =
          intersection(life::Box{at.x, at.y, 1, 1}.grown(reach), {0, 0, blocks.width, blocks.height});
      int sum = 0;
      for (life::Coord index = 0; index < around.width * around.height; ++index)
        sum += share(around.corner() + life::Cell{index % around.width, index / around.width});
      if (sum > best.first) best = {sum, at};
    }
  }
  const life::Coord side = life::Coord{1} << level;
  return {(blocks.x + best.second.x) * side, (blocks.y + best.second.y) * side, side, side};
}

// Among many states, the rare ones are where things happen: the fire in a forest, the pulse on a wire.
life::Cell rarest_cell(const Board& board, life::Box cells) {
  const life::BlockArea window{cells};
  std::vector<life::State> states(window.area());
  board.cells().read_states(window, states);
  std::array<std::size_t, life::max_states> counts{};
  for (const life::State state : states) ++counts.at(state);
  const auto rank = [&](life::Cell cell) {
    const life::State state = states[window.index(cell)];
    const life::Cell way = cell - cells.center();
    return std::tuple(state == life::dead, counts.at(state), std::abs(way.x) + std::abs(way.y));
  };
  life::Cell best = cells.corner();
  for (life::Cell at = best; at.y < cells.bottom(); ++at.y) {
    for (at.x = cells.x; at.x < cells.right(); ++at.x) best = std::ranges::min(best, at, {}, rank);
  }
  return best;
}

}  // namespace

life::Box action_of(const Board& board, life::Box near) {
  constexpr std::size_t most_sorted = 1500;
  constexpr life::Generation ship_period = 4;
  if (!board.surface().is_open() || board.twin() != nullptr) return board.bounds();
  analysis::Figure cells;
  try {
    cells = figure_in(board.moment(), intersection(near, life::whole_plane), most_sorted);
  } catch (const life::OutOfRoom&) {
    return intersection(board.bounds(), near);
  }
  if (cells.empty()) return board.bounds();

  std::vector<analysis::Object> ships = objects_among(cells, board.moment(), ship_period);
  std::erase_if(ships, [](const analysis::Object& object) { return !object.moves(); });
  analysis::Figure flying;
  life::Box convoy;
  for (const analysis::Object& ship : ships) {
    flying.insert(flying.end(), ship.cells.begin(), ship.cells.end());
    if (ship.travel == ships.front().travel) convoy = hull(convoy, analysis::bounds_of(ship.cells));
  }
  std::ranges::sort(flying, analysis::reading_order);
  std::erase_if(cells,
                [&](life::Cell cell) { return std::ranges::binary_search(flying, cell, analysis::reading_order); });
  return cells.empty() ? convoy : analysis::bounds_of(cells);
}

life::Cell busiest_spot(const Board& board, life::Box cells, life::Extent sight) {
  const life::Box living = intersection(cells, board.bounds());
  if (living.empty()) return cells.center();
  if (!board.rule().traits().definition.empty() && std::max(living.width, living.height) <= 1024)
    return rarest_cell(board, living);
  for (cells = living; cells.width > sight.width || cells.height > sight.height;) {
    const life::Box block = intersection(fullest_block(board, cells, sight), cells);
    if (block == cells || block.empty()) break;
    cells = block;
  }
  return cells.center();
}

}  // namespace vivarium::exhibit
