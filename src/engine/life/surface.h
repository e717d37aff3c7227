// What cells live on: the open plane, or a grid whose edges are walls or lead back into it.
#pragma once

#include <optional>

#include "engine/life/space.h"

namespace vivarium::life {

// A visitor chooses among the first three. Golly's other surfaces come only with a pattern.
enum class Edges : std::uint8_t { walls, wrap, open, other };

inline constexpr std::array<std::string_view, 3> edges_names{"walls", "wrap", "open"};
inline std::string_view name(Edges edges) {
  return edges == Edges::other ? "other" : edges_names.at(static_cast<std::size_t>(edges));
}
// Throws if it is none of edges_names.
Edges edges_named(std::string_view name);

// How the edges of one of those other surfaces are joined.
struct Seams {
  enum class Kind : std::uint8_t { none, opposite, adjacent };  // the last makes a sphere

  Kind kind = Kind::none;
  bool mirrors_x = false;  // on the way through the top or the bottom
  bool mirrors_y = false;
  Cell shift;  // x on the way through the bottom, or y through the right side

  bool operator==(const Seams&) const = default;
};

// A grid is centered on the origin. The open plane ignores `size`, and with other edges a side of 0 has no end.
struct Surface {
  Extent size;
  Edges edges = Edges::walls;
  Seams seams;

  bool is_open() const { return edges == Edges::open; }
  bool is_endless() const { return is_open() || (edges == Edges::other && (size.width == 0 || size.height == 0)); }
  Box box() const {
    if (edges != Edges::other) return is_open() ? whole_plane : Box::centered(size);
    return Box::centered(
        {size.width > 0 ? size.width : whole_plane.width, size.height > 0 ? size.height : whole_plane.height});
  }
  // The cell that is seen at a place, which may lie beyond an edge. None beyond a wall.
  std::optional<Cell> inside(Cell place) const;
  // Calls `use(place, seen)` for each of these places that lies beyond an edge, and at which a cell is seen.
  template <typename Use>
  void for_rim(Box places, const Use& use) const {
    const Box all = box();
    for (Cell place = places.corner(); !all.contains(places) && place.y < places.bottom(); ++place.y) {
      for (place.x = places.x; place.x < places.right(); ++place.x) {
        if (all.contains(place)) {
          place.x = all.right() - 1;
        } else if (const auto seen = inside(place)) {
          use(place, *seen);
        }
      }
    }
  }

  bool operator==(const Surface&) const = default;
};

inline constexpr Surface open_plane{{}, Edges::open};

// Throws unless each side that has an end is from 1 to max_grid_side.
void check_size(Surface surface);

}  // namespace vivarium::life
