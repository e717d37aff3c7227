#include "exhibit/catalog/figures.h"

namespace vivarium::exhibit {
namespace {

StateFigure around_origin(const StateFigure& figure) {
  return moved(figure, life::Cell{} - analysis::bounds_of(places_of(figure)).center());
}

}  // namespace

StateFigure cells_on(const Board& board) {
  StateFigure cells;
  board.cells().visit(board.surface().box(), [&](life::Run run) {
    for (life::Coord x = run.x; x < run.x + run.length; ++x) cells.push_back({{x, run.y}, run.state});
  });
  return cells;
}

Figure places_of(const StateFigure& figure) {
  Figure places(figure.size());
  std::ranges::transform(figure, places.begin(), &StateCell::at);
  return places;
}

StateFigure moved(StateFigure figure, life::Cell by) {
  for (StateCell& cell : figure) cell.at = cell.at + by;
  return figure;
}

Board board_with(const StateFigure& figure, life::Surface surface, const life::Rule& rule) {
  Board board(surface, rule, 0, make_universe(surface, rule));
  board.set(figure);
  return board;
}

StateFigure strewn(const life::Traits& rule, life::Box grid) {
  life::Random random(rule.seed);
  StateFigure cells;
  for (life::Coord index = 0; index < grid.width * grid.height; ++index) {
    int left = random_below(random, 100);
    std::size_t state = rule.states.size() - 1;
    while (state > 0 && left >= rule.states[state].start_percent) left -= rule.states[state--].start_percent;
    if (state > 0)
      cells.push_back(
          {grid.corner() + life::Cell{index % grid.width, index / grid.width}, static_cast<life::State>(state)});
  }
  return cells;
}

StateFigure figure_of(const life::Tree& cells, const life::Rule& rule) {
  return around_origin(cells_on({life::open_plane, rule, 0, make_universe(life::open_plane, rule, cells)}));
}

life::Cell oriented(life::Cell cell, int orientation) {
  if (orientation >= 4) std::swap(cell.x, cell.y);
  return {orientation % 2 == 0 ? cell.x : -cell.x, orientation % 4 < 2 ? cell.y : -cell.y};
}

StateFigure oriented(StateFigure figure, int orientation) {
  for (StateCell& cell : figure) cell.at = oriented(cell.at, orientation);
  std::ranges::sort(figure, analysis::reading_order, &StateCell::at);
  return around_origin(figure);
}

}  // namespace vivarium::exhibit
