#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {
namespace {

bool holds(life::Extent outer, life::Extent inner) {
  return outer.width >= inner.width && outer.height >= inner.height;
}

}  // namespace

Board fenced_in(const Board& open, life::Surface surface, life::Cell in_view) {
  const life::Box cells = open.bounds();
  if (surface.box().contains(cells)) return open.moved_to(surface);
  for (const life::Extent size : board_sizes) {
    if (!holds(surface.size, cells.size())) surface.size = size;
  }
  const life::Cell center = holds(surface.size, cells.size()) ? cells.center() : in_view;
  life::TreeBuilder kept;
  open.cells().visit(surface.box().moved(center),
                     [&](life::Run run) { kept.add({run.x - center.x, run.y - center.y, run.length, run.state}); });
  return {surface, open.rule(), open.generation(), make_universe(surface, open.rule(), kept.finish())};
}

std::optional<life::Extent> larger_size(life::Surface surface) {
  if (surface.is_open() || surface.edges == life::Edges::other) return std::nullopt;
  const life::Extent now = surface.size;
  for (const life::Extent size : board_sizes) {
    if (holds(size, now) && size != now) return size;
  }
  return std::nullopt;
}

std::optional<life::Extent> smaller_size(life::Surface surface) {
  if (surface.is_open() || surface.edges == life::Edges::other) return std::nullopt;
  std::optional<life::Extent> smaller;
  for (const life::Extent size : board_sizes) {
    if (!holds(size, surface.size)) smaller = size;
  }
  return smaller;
}

}  // namespace vivarium::exhibit
