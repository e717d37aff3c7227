#include "engine/life/grid/tiling.h"

#include "engine/life/bitmap.h"

namespace vivarium::life {
namespace {

constexpr Coord halo = word_bits;
constexpr Coord longest_pass = 1024;  // a few milliseconds: only between passes can a step be stopped

// With its halo. Three rows of its slab fit the first-level cache.
constexpr Extent largest_tile{1024, 2048 + 2 * halo};

Coord pieces(Coord length, Coord most) { return length <= most ? 1 : units(length, most - 2 * halo); }

// A tile's place along one axis.
struct Stretch {
  Coord first;
  Coord length;
  Coord before;  // of halo
  Coord after;
};

Stretch stretch(Coord length, Coord count, Coord index, Coord reach, bool wraps) {
  const auto cut = [&](Coord at) { return std::min(units(length, word_bits) * at / count * word_bits, length); };
  if (count == 1) reach = 0;
  return {cut(index), cut(index + 1) - cut(index), wraps ? reach : std::min(reach, cut(index)),
          wraps ? reach : std::min(reach, length - cut(index + 1))};
}

}  // namespace

Coord tile_count(Extent grid) {
  return pieces(grid.width, largest_tile.width) * pieces(grid.height, largest_tile.height);
}

Tile tile_of(Extent grid, Edges edges, Coord index, Coord generations) {
  const bool wraps = edges == Edges::wrap;
  const Coord across = pieces(grid.width, largest_tile.width);
  const Coord down = pieces(grid.height, largest_tile.height);
  const Stretch x = stretch(grid.width, across, index % across, halo, wraps);
  const Stretch y = stretch(grid.height, down, index / across, generations, wraps);
  return {{x.first, y.first, x.length, y.length},
          {x.first - x.before, y.first - y.before, x.before + x.length + x.after, y.before + y.length + y.after},
          wraps && across == 1,
          wraps && down == 1};
}

Coord pass_length(Extent grid, Generation remaining) {
  return static_cast<Coord>(std::min<Generation>(remaining, tile_count(grid) == 1 ? longest_pass : halo));
}

}  // namespace vivarium::life
