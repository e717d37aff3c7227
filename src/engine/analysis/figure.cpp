#include "engine/analysis/figure.h"

namespace vivarium::analysis {

using life::Box;
using life::Cell;
using life::Coord;

bool has_objects(const Moment& moment) {
  const std::optional<life::State> boundary = moment.rule.traits().boundary;
  return moment.surface.edges != life::Edges::other &&
         (moment.rule.is_plain() || (boundary && moment.cells.populations().at(*boundary) == 0));
}

std::unique_ptr<life::Universe> without_marks(const Moment& moment) {
  const life::Rule plain = moment.rule.living();
  return make_universe(moment.surface, plain, adopted(moment.cells.tree(), moment.rule, plain));
}

Box bounds_of(const Figure& figure) {
  if (figure.empty()) return {};
  const auto [left, right] = std::ranges::minmax(figure, {}, &Cell::x);
  const auto [top, bottom] = std::ranges::minmax(figure, {}, &Cell::y);
  return {left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1};
}

Figure moved(Figure figure, Cell by) {
  for (Cell& cell : figure) cell = cell + by;
  return figure;
}

std::unique_ptr<life::Universe> universe_of(const Figure& figure) {
  std::vector<life::Run> runs;
  runs.reserve(figure.size());
  for (const Cell cell : figure) runs.push_back({cell.x, cell.y});
  auto universe = make_universe(life::open_plane, life::Rule());
  universe->set(runs, true);
  return universe;
}

Cell wrapped(Cell cell, life::Surface surface) {
  if (surface.edges != life::Edges::wrap) return cell;
  const auto along = [](Coord at, Coord start, Coord lap) { return start + ((at - start) % lap + lap) % lap; };
  const Box box = surface.box();
  return {along(cell.x, box.x, box.width), along(cell.y, box.y, box.height)};
}

Figure wrapped(Figure figure, life::Surface surface) {
  for (Cell& cell : figure) cell = wrapped(cell, surface);
  std::ranges::sort(figure, reading_order);
  figure.erase(std::ranges::unique(figure).begin(), figure.end());
  return figure;
}

Figure unwrapped(Figure figure, life::Surface surface) {
  if (surface.edges != life::Edges::wrap || figure.empty()) return figure;
  for (const auto& [axis, lap] : {std::pair{&Cell::x, surface.size.width}, {&Cell::y, surface.size.height}}) {
    std::ranges::sort(figure, {}, axis);
    Coord first = figure.front().*axis;
    Coord widest = first + lap - figure.back().*axis;
    for (std::size_t index = 1; index < figure.size(); ++index) {
      const Coord gap = figure[index].*axis - figure[index - 1].*axis;
      if (gap > widest) first = figure[index].*axis;
      widest = std::max(widest, gap);
    }
    for (Cell& cell : figure) cell.*axis += cell.*axis < first ? lap : 0;
  }
  std::ranges::sort(figure, reading_order);
  return figure;
}

std::vector<Cell> laps_of(life::Surface surface) {
  if (surface.edges != life::Edges::wrap) return {Cell{}};
  std::vector<Cell> laps;
  for (const Coord down : {-1, 0, 1}) {
    for (const Coord across : {-1, 0, 1}) laps.push_back({across * surface.size.width, down * surface.size.height});
  }
  return laps;
}

void visit_around(const Moment& moment, Box within, const life::RunVisitor& visitor) {
  if (moment.surface.edges != life::Edges::wrap) {
    moment.cells.visit(within, visitor);
    return;
  }
  const Box all = moment.surface.box();
  const Cell first = within.corner() - wrapped(within.corner(), moment.surface);
  for (Cell by = first; all.y + by.y < within.bottom(); by.y += all.height) {
    for (by.x = first.x; all.x + by.x < within.right(); by.x += all.width)
      moment.cells.visit(within.moved(Cell{} - by),
                         [&](life::Run run) { visitor({run.x + by.x, run.y + by.y, run.length, run.state}); });
  }
}

Figure figure_in(const Moment& moment, Box within, std::size_t most) {
  const Box whole = moment.surface.box();
  if (within.width >= whole.width) within = {whole.x, within.y, whole.width, within.height};
  if (within.height >= whole.height) within = {within.x, whole.y, within.width, whole.height};
  Figure figure;
  std::size_t marks = 0;
  visit_around(moment, within, [&](life::Run run) {
    if (!moment.rule.counts(run.state) && ++marks <= 16 * most) return;
    if (figure.size() + static_cast<std::size_t>(run.length) > most || marks > 16 * most)
      throw life::OutOfRoom("many_cells", {{"most", most}});
    for (Coord x = run.x; x < run.x + run.length; ++x) figure.push_back({x, run.y});
  });
  return wrapped(std::move(figure), moment.surface);
}

}  // namespace vivarium::analysis
