#include "exhibit/play/painting.h"

#include "exhibit/play/screen_board.h"
#include "exhibit/play/worlds.h"

namespace vivarium::exhibit {
namespace {

using Mapping = life::Cell (*)(life::Cell);

// These turn about the middle of a board with even sides, and undo each other.
life::Cell turned_upright(life::Cell cell) { return {-1 - cell.y, cell.x}; }
life::Cell turned_sideways(life::Cell cell) { return {cell.y, -1 - cell.x}; }
life::Cell unturned(life::Cell cell) { return cell; }

// The least board with even sides that holds all cells where they lie.
life::Extent size_needed(const Painting& painting) {
  const life::Box all = hull(painting.board.bounds(), painting.drawn.bounds());
  return {2 * std::max(-all.x, all.right()), 2 * std::max(-all.y, all.bottom())};
}

Painting mapped(const Painting& from, life::Surface surface, Mapping place) {
  Painting to(surface, from.board.rule(), from.board.generation());
  to.drawing = from.drawing;
  for (const life::Cell cell : live_cells(from.board)) {
    to.board.set(place(cell), life::live);
    to.hues.set(place(cell), from.hues.at(cell));
  }
  for (const life::Cell cell : live_cells(from.drawn)) to.drawn.set(place(cell), life::live);
  to.hues.settle();
  return to;
}

}  // namespace

Painting::Painting(life::Surface surface, const life::Rule& rule, life::Generation generation)
    : board(surface, rule, generation, make_universe(surface, rule)),
      drawn(surface, rule, 0, make_universe(surface, rule)) {
  hues.cover(surface.box());
}

bool Painting::can_hold(const Board& cells) {
  const auto [width, height] = cells.surface().size;
  return cells.surface().edges == life::Edges::wrap && world_under(cells.rule()) != nullptr &&
         cells.twin() == nullptr && std::max(width, height) <= ScreenBoard::most_across &&
         std::min(width, height) <= ScreenBoard::most_across / 4;
}

Painting Painting::fitted_to(base::Rect window) const {
  const life::Extent filling = ScreenBoard::filling(window).surface.size;
  const life::Extent own = board.surface().size;
  life::Extent needed = size_needed(*this);
  const bool is_upright = filling.height > filling.width;
  const bool turns =
      (needed.width > filling.width || needed.height > filling.height) && is_upright != (own.height > own.width);
  if (turns) std::swap(needed.width, needed.height);
  const life::Surface surface{{std::max(needed.width, filling.width), std::max(needed.height, filling.height)},
                              life::Edges::wrap};
  if (turns) return mapped(*this, surface, is_upright ? turned_upright : turned_sideways);
  return surface == board.surface() ? *this : mapped(*this, surface, unturned);
}

}  // namespace vivarium::exhibit
