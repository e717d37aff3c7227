#include "exhibit/tour/screen_cells.h"

#include <cmath>

#include <fmt/format.h>

namespace vivarium::exhibit {
namespace {

constexpr life::Coord between_copies = 3;

life::Tree tree_of(const Figure& cells, life::Surface surface) {
  std::vector<life::Run> runs;
  for (const life::Cell cell : analysis::wrapped(cells, surface)) runs.push_back({cell.x, cell.y, 1});
  const auto universe = make_universe(surface, life::Rule());
  universe->set(runs, true);
  return universe->tree();
}

}  // namespace

life::Extent slot_for(const std::vector<Motif>& motifs) {
  life::Extent slot;
  for (const Motif& motif : motifs) {
    slot = {std::max(slot.width, motif.reach.width + between_copies),
            std::max(slot.height, motif.reach.height + between_copies)};
  }
  return slot;
}

life::Tree copies_of(const std::vector<Motif>& motifs, std::size_t most, life::Surface surface) {
  const life::Box board = surface.box();
  const life::Extent slot = slot_for(motifs);
  life::Coord columns = std::max<life::Coord>(board.width / slot.width, 1);
  life::Coord rows = std::max<life::Coord>(board.height / slot.height, 1);
  while (columns * rows > static_cast<life::Coord>(most))
    --(rows == 1 || (columns > 1 && board.width * rows < board.height * columns) ? columns : rows);
  const bool in_lanes = std::ranges::any_of(motifs, &Motif::travels);
  Figure cells;
  for (life::Coord row = 0; row < rows; ++row) {
    for (life::Coord column = 0; column < columns; ++column) {
      const Motif& motif = motifs[static_cast<std::size_t>(in_lanes ? row : column + 2 * row) % motifs.size()];
      const life::Cell center{board.x + (2 * column + 1 + row % 2) * board.width / (2 * columns),
                              board.y + (2 * row + 1) * board.height / (2 * rows)};
      for (const life::Cell cell : motif.cells) cells.push_back(center + cell - motif.reach.center());
    }
  }
  return tree_of(cells, surface);
}

life::Tree enlarged(const Figure& letters, life::Surface surface) {
  const life::Box board = surface.box();
  const life::Box box = analysis::bounds_of(letters);
  const life::Coord stroke =
      std::max<life::Coord>(std::min(board.width * 4 / 5 / box.width, board.height / 2 / box.height), 1);
  const life::Cell corner{-box.width * stroke / 2, -box.height * stroke / 2 - board.height / 8};
  Figure cells;
  for (const life::Cell dot : analysis::at_origin(letters)) {
    for (life::Coord part = 0; part < stroke * stroke; ++part)
      cells.push_back(corner + life::Cell{dot.x * stroke + part % stroke, dot.y * stroke + part / stroke});
  }
  return tree_of(cells, surface);
}

Motif Motif::of(const Source& source, life::Generation period, life::Cell travel) {
  constexpr life::Coord longest_side = 256;
  constexpr life::Generation longest_watched = 200;
  const life::Box bounds = source.cells.bounds();
  if (std::max(bounds.width, bounds.height) > longest_side)
    throw std::runtime_error(fmt::format("a pattern for copies can be at most {} cells on a side", longest_side));
  int way = 0;
  while (travel != life::Cell{} && (oriented(travel, way).x <= 0 || oriented(travel, way).y > 0)) ++way;
  Motif motif{.cells = places_of(oriented(figure_of(source.cells, source.about.rule), way)),
              .travels = travel != life::Cell{}};
  motif.reach = analysis::bounds_of(motif.cells).grown(motif.travels ? 2 : 0);
  if (motif.travels) return motif;

  Board board(life::open_plane, source.about.rule, 0, make_universe(life::open_plane, source.about.rule));
  for (const life::Cell cell : motif.cells) board.set(cell, life::live);
  const life::Box near = motif.reach.grown(12);
  for (life::Generation done = 0; done < std::min(period > 0 ? period : 30, longest_watched); ++done) {
    board = board.advanced(1);
    motif.reach = hull(motif.reach, intersection(board.bounds(), near));
  }
  return motif;
}

life::Tree mirrored_soup(life::Surface surface, double density, life::Random& random, double clearing) {
  const life::Box board = surface.box();
  Figure cells;
  for (life::Cell cell; cell.y < board.bottom(); ++cell.y) {
    for (cell.x = 0; cell.x < board.right(); ++cell.x) {
      const double out = std::hypot(static_cast<double>(cell.x) / static_cast<double>(board.right()),
                                    static_cast<double>(cell.y) / static_cast<double>(board.bottom()));
      if (random_below(random, 1000) >= 1000 * density || out < clearing) continue;
      for (const life::Cell image : reflections(cell)) cells.push_back(image);
    }
  }
  return tree_of(cells, surface);
}

ScreenBoard screen_board_for(life::Extent least, float cell_size, base::Rect window) {
  const auto fits = [&](life::Extent size) { return size.width >= least.width && size.height >= least.height; };
  while (cell_size > 1 && !fits(ScreenBoard::filling(window, cell_size).surface.size)) cell_size -= 1;
  return ScreenBoard::filling(window, cell_size);
}

}  // namespace vivarium::exhibit
