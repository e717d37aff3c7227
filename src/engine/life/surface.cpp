#include "engine/life/surface.h"

#include <fmt/format.h>

#include <stdexcept>

namespace vivarium::life {

Edges edges_named(std::string_view name) {
  const auto index = std::ranges::find(edges_names, name) - edges_names.begin();
  if (index == std::ssize(edges_names)) throw std::runtime_error("edges must be walls, wrap or open");
  return static_cast<Edges>(index);
}

std::optional<Cell> Surface::inside(Cell place) const {
  const Box all = box();
  if (all.contains(place)) return place;
  if (edges != Edges::wrap && seams.kind == Seams::Kind::none) return std::nullopt;
  Cell at = place - all.corner();
  const bool is_beside = at.x < 0 || at.x >= all.width;
  const bool is_over = at.y < 0 || at.y >= all.height;
  if (seams.kind == Seams::Kind::adjacent) {
    at = all.nearest(place) - all.corner();
    return all.corner() + (is_beside && is_over ? at : Cell{at.y, at.x});
  }
  const auto across = [](Coord along, Coord length, bool mirrors, Coord shift, bool forward) {
    return mirrors ? length - 1 - along - shift : along + (forward ? shift : -shift);
  };
  const Cell from = at;
  if (is_over) at.x = across(from.x, all.width, seams.mirrors_x, seams.shift.x, from.y > 0);
  if (is_beside) at.y = across(from.y, all.height, seams.mirrors_y, seams.shift.y, from.x > 0);
  const auto lap = [](Coord along, Coord length) { return along % length + (along % length < 0 ? length : 0); };
  return all.corner() + Cell{lap(at.x, all.width), lap(at.y, all.height)};
}

void check_size(Surface surface) {
  const auto [width, height] = surface.size;
  const Coord least = surface.edges == Edges::other ? 0 : 1;
  if (surface.is_open() || (std::min(width, height) >= least && std::max(width, height) <= max_grid_side)) return;
  throw std::runtime_error(
      fmt::format("a grid of {}x{} cells is not possible: each side must be 1 to {}", width, height, max_grid_side));
}

}  // namespace vivarium::life
