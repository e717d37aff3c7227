// Where cells are: positions, boxes and surfaces. x grows to the right and y downward.
#pragma once

#include <absl/numeric/int128.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace vivarium::life {

using Coord = std::int64_t;
using Generation = std::uint64_t;
using State = std::uint8_t;
inline constexpr State dead = 0;
inline constexpr State live = 1;
using Population = absl::uint128;  // holds the whole plane, filled

std::string to_string(Population population);

// Inputs are held to these. No cell that is stepped so far outruns a cell a generation, so none gets past plane_reach.
inline constexpr Coord max_coord = Coord{1} << 60;
inline constexpr Generation max_generation = 1'000'000'000'000'000'000;
inline constexpr Coord plane_reach = Coord{1} << 61;
inline constexpr Coord max_grid_side = 32768;

struct Cell {
  Coord x = 0;
  Coord y = 0;

  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }

  bool operator==(const Cell&) const = default;
};

// Cells of one state side by side in one row, from (x, y) to the right.
struct Run {
  Coord x = 0;
  Coord y = 0;
  Coord length = 1;
  State state = 1;

  bool operator==(const Run&) const = default;
};

struct Extent {
  Coord width = 0;
  Coord height = 0;

  bool operator==(const Extent&) const = default;
};

struct Box {
  Coord x = 0;
  Coord y = 0;
  Coord width = 0;
  Coord height = 0;

  // Centered on the origin the way Golly centers grids and patterns.
  static Box centered(Extent size) { return {-(size.width / 2), -(size.height / 2), size.width, size.height}; }
  static Box of(Run run) { return {run.x, run.y, run.length, 1}; }

  Coord right() const { return x + width; }
  Coord bottom() const { return y + height; }
  Cell corner() const { return {x, y}; }
  Cell center() const { return {x + width / 2, y + height / 2}; }
  Extent size() const { return {width, height}; }
  bool empty() const { return width <= 0 || height <= 0; }
  bool contains(Cell cell) const { return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom(); }
  bool contains(Box other) const {
    return other.empty() || (other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom());
  }
  // The box must not be empty.
  Cell nearest(Cell cell) const { return {std::clamp(cell.x, x, right() - 1), std::clamp(cell.y, y, bottom() - 1)}; }
  Box moved(Cell by) const { return {x + by.x, y + by.y, width, height}; }
  Box grown(Coord margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }

  bool operator==(const Box&) const = default;
};

inline Box intersection(Box a, Box b) {
  const Coord x = std::max(a.x, b.x);
  const Coord y = std::max(a.y, b.y);
  const Box shared{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return shared.empty() ? Box{} : shared;
}

// The smallest box around both.
inline Box hull(Box a, Box b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const Coord x = std::min(a.x, b.x);
  const Coord y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

// Where cells may be put.
inline constexpr Box allowed_box{-max_coord, -max_coord, 2 * max_coord, 2 * max_coord};
inline constexpr Box whole_plane{-plane_reach, -plane_reach, 2 * plane_reach, 2 * plane_reach};

// A rectangle of square blocks, each 2^level cells on a side. Block (x, y) starts at cell (x << level, y << level).
struct BlockArea {
  Box blocks;
  int level = 0;

  std::size_t area() const { return static_cast<std::size_t>(blocks.width * blocks.height); }

  std::size_t index(Cell block) const {
    return static_cast<std::size_t>((block.y - blocks.y) * blocks.width + block.x - blocks.x);
  }

  bool operator==(const BlockArea&) const = default;
};

// The blocks of that level that `cells` touch.
inline Box blocks_of(Box cells, int level) {
  if (cells.empty()) return {};
  return hull({cells.x >> level, cells.y >> level, 1, 1},
              {(cells.right() - 1) >> level, (cells.bottom() - 1) >> level, 1, 1});
}

}  // namespace vivarium::life
