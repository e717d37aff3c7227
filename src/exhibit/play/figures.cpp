#include "exhibit/play/figures.h"

#include "engine/formats/pattern_file.h"

namespace vivarium::exhibit {
namespace {

Figure around_origin(const Figure& figure) {
  return analysis::moved(figure, life::Cell{} - analysis::bounds_of(figure).center());
}

}  // namespace

Figure figure_of(const life::Tree& cells) {
  const auto universe = make_universe(life::open_plane, life::Rule(), cells);
  return around_origin(analysis::figure_in({*universe, life::open_plane}, life::whole_plane, life::max_listed_cells));
}

Figure figure_of_rle(std::string_view rle) { return figure_of(formats::parse_pattern(rle).cells); }

life::Cell oriented(life::Cell cell, int orientation) {
  if (orientation >= 4) std::swap(cell.x, cell.y);
  return {orientation % 2 == 0 ? cell.x : -cell.x, orientation % 4 < 2 ? cell.y : -cell.y};
}

Figure oriented(const Figure& figure, int orientation) {
  Figure turned;
  for (const life::Cell cell : figure) turned.push_back(oriented(cell, orientation));
  std::ranges::sort(turned, analysis::reading_order);
  return around_origin(turned);
}

}  // namespace vivarium::exhibit
