#include "exhibit/play/painting.h"

#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {
namespace {

// Gives the cells that one becomes.
using Mapping = std::function<StateFigure(StateCell)>;

// These turn about the middle of a board with even sides, and undo each other.
StateFigure turned_upright(StateCell cell) { return {{{-1 - cell.at.y, cell.at.x}, cell.state}}; }
StateFigure turned_sideways(StateCell cell) { return {{{cell.at.y, -1 - cell.at.x}, cell.state}}; }
StateFigure unturned(StateCell cell) { return {cell}; }

// The least board with even sides that holds these cells where they lie.
life::Extent size_needed(life::Box all) {
  return {2 * std::max(-all.x, all.right()), 2 * std::max(-all.y, all.bottom())};
}

// `ground` is the new board before the cells come onto it.
Painting mapped(const Painting& from, const Board& ground, const Mapping& place) {
  const life::Box room = ground.surface().box();
  Painting to(ground.surface(), ground.rule(), from.board.generation());
  to.drawing = from.drawing;
  StateFigure cells = cells_on(ground);
  StateFigure drawn;
  for (const StateCell cell : cells_on(from.board)) {
    for (const StateCell image : place(cell)) {
      cells.push_back(image);
      if (room.contains(image.at)) to.hues.set(image.at, from.hues.at(cell.at));
    }
  }
  for (const StateCell cell : cells_on(from.drawn)) std::ranges::copy(place(cell), std::back_inserter(drawn));
  to.board.set(cells);
  to.drawn.set(drawn);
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
  return cells.surface().edges == life::Edges::wrap && !cells.is_endless() && cells.twin() == nullptr &&
         std::max(width, height) <= ScreenBoard::most_across;
}

std::string Painting::hue_digits(const Board& cells) const {
  std::string digits;
  if (cells.rule().states() > 2) return digits;
  for (const StateCell cell : cells_on(cells)) digits += static_cast<char>('0' + hues.at(cell.at));
  return digits;
}

void Painting::set_hue_digits(std::string_view digits) {
  const StateFigure cells = cells_on(board);
  for (std::size_t index = 0; index < std::min(cells.size(), digits.size()); ++index)
    hues.set(cells[index].at, static_cast<Hue>(digits[index] - '0') % base::hue_count);
  hues.settle();
}

// A world's ground is nobody's work, so it is cut off or added to.
Painting Painting::fitted_to(base::Rect window, const World& world) const {
  const life::Extent filling = ScreenBoard::filling(window, cell_size(world), world.rule.is_hexagonal()).surface.size;
  const life::Extent own = board.surface().size;
  life::Extent needed = size_needed(hull(world.ground > 0 ? life::Box{} : board.bounds(), drawn.bounds()));
  const bool is_upright = filling.height > filling.width;
  const bool turns =
      (needed.width > filling.width || needed.height > filling.height) && is_upright != (own.height > own.width);
  if (turns) std::swap(needed.width, needed.height);
  const life::Surface surface{{std::max(needed.width, filling.width), std::max(needed.height, filling.height)},
                              life::Edges::wrap};
  if (!turns && surface == board.surface()) return *this;
  const Mapping turn = is_upright ? turned_upright : turned_sideways;
  Painting fitted = mapped(*this, world.new_board(surface), turns ? turn : unturned);
  fitted.own_cell_size = own_cell_size;
  return fitted;
}

Painting Painting::taken_to(const World& to, const World& from, base::Rect window) const {
  const bool keeps_board = to.cell_size == from.cell_size && to.rule.is_hexagonal() == from.rule.is_hexagonal();
  const life::Extent own = board.surface().size;
  const life::Surface surface =
      keeps_board ? board.surface() : ScreenBoard::filling(window, to.cell_size, to.rule.is_hexagonal()).surface;
  const life::Box all = board.surface().box();
  const auto place = [&](life::Cell at) {
    return surface.box().corner() + life::Cell{(at.x - all.x) * surface.size.width / own.width,
                                               (at.y - all.y) * surface.size.height / own.height};
  };
  Painting taken = mapped(*this, to.new_board(surface), [&](StateCell cell) {
    StateFigure images;
    if (cell.state != from.brush.state) return images;
    const life::Cell first = place(cell.at);
    const life::Cell next = place(cell.at + life::Cell{1, 1});
    for (life::Coord y = first.y; y < std::max(next.y, first.y + 1); ++y) {
      for (life::Coord x = first.x; x < std::max(next.x, first.x + 1); ++x) images.push_back({{x, y}, to.brush.state});
    }
    return images;
  });
  if (keeps_board) taken.own_cell_size = own_cell_size;
  return taken;
}

}  // namespace vivarium::exhibit
