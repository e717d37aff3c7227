// Two gliders that meet at a right angle leave one block. The upper half of the picture is built from above and the
// lower half from below, row by row from the middle outward, so no glider has to pass a block.
//
// All gliders of one half come in at the same pace, so those that begin at different heights never meet. Each pair gets
// a height of its own. A row is built from one end, the end on the side of the pair's higher glider: the paths that
// then cross are those of the two that lie furthest apart.
#include "engine/analysis/synthesis.h"

#include <numeric>

namespace vivarium::analysis {
namespace {

// Four strides before they have become the block whose corner is the origin.
constexpr auto from_the_left = std::to_array<life::Cell>({{-3, -5}, {-2, -4}, {-4, -3}, {-3, -3}, {-2, -3}});
constexpr auto from_the_right = std::to_array<life::Cell>({{6, -8}, {5, -7}, {5, -6}, {6, -6}, {7, -6}});
// These are in strides.
constexpr life::Coord collision_time = 4;
constexpr life::Coord first_flight = 16;
constexpr life::Coord between_pairs = 5;

// `turn` mirrors them about the block's middle, in each direction for which it is -1.
void add_pair(Synthesis& synthesis, Synthesis::Block& block, life::Coord flight, life::Cell turn) {
  const auto add = [&](life::Cell cell) {
    synthesis.gliders.push_back(block.corner +
                                life::Cell{turn.x > 0 ? cell.x : 1 - cell.x, turn.y > 0 ? cell.y : 1 - cell.y});
  };
  for (const life::Cell cell : from_the_left) add(cell + life::Cell{-flight, -flight});
  for (const life::Cell cell : from_the_right) add(cell + life::Cell{flight, -flight});
  block.done = static_cast<life::Generation>(flight + collision_time) * Synthesis::stride;
  synthesis.generations = std::max(synthesis.generations, block.done);
}

}  // namespace

Synthesis synthesis_of(const Figure& dots) {
  Synthesis synthesis;
  if (dots.empty()) return synthesis;
  const life::Box all = bounds_of(dots);
  synthesis.bounds =
      life::Box::centered({(all.width - 1) * Synthesis::spacing + 2, (all.height - 1) * Synthesis::spacing + 2});
  for (const life::Cell dot : dots) {
    const life::Cell place = dot - all.corner();
    synthesis.blocks.push_back(
        {synthesis.bounds.corner() + life::Cell{place.x * Synthesis::spacing, place.y * Synthesis::spacing}});
  }

  Figure in_order = dots;
  std::ranges::sort(in_order, reading_order);
  const life::Coord middle = in_order[in_order.size() / 2].y;  // so that the halves take equally long
  const auto turn_of = [&](life::Cell dot) { return life::Cell{dot.y % 2 == 0 ? 1 : -1, dot.y < middle ? 1 : -1}; };
  std::vector<std::size_t> order(dots.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) {
    const life::Cell dot = dots[index];
    return std::pair{-dot.y * turn_of(dot).y, -dot.x * turn_of(dot).x};
  });
  std::array flights{first_flight, first_flight};
  for (const std::size_t index : order) {
    const life::Cell turn = turn_of(dots[index]);
    life::Coord& flight = flights.at(turn.y > 0 ? 0 : 1);
    add_pair(synthesis, synthesis.blocks[index], flight, turn);
    flight += between_pairs;
  }
  std::ranges::sort(synthesis.gliders, reading_order);
  return synthesis;
}

}  // namespace vivarium::analysis
