#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

constexpr auto cells_across = static_cast<float>(Experiment::surface.size.width);

// The graph goes under its board, or beside it where that leaves the board larger.
SideLayout side_layout(const Page& page, Rect card, float unit) {
  SideLayout layout{card};
  Rect rest = card.inset(page.is_phone ? 4 : 18 * unit, page.is_phone ? 2 : 10 * unit);
  layout.heading = ui::cut_top(rest, page.is_phone ? 28 : 48 * unit);
  const float above_graph = std::min(rest.w, 0.76F * rest.h);
  const float beside_graph = std::min(rest.h - 8 * unit, 0.66F * rest.w);
  float pitch = std::max(above_graph, beside_graph) * page.canvas.scale() / cells_across;
  if (pitch > 4) pitch = std::floor(pitch);
  const float side = pitch * cells_across / page.canvas.scale();
  const float gap = (page.is_phone ? 6.F : 20.F) * unit;
  if (beside_graph > above_graph) {
    const Point down{0, (rest.h - side) / 2 - 4 * unit};
    layout.heading = layout.heading.moved(down);
    rest = rest.moved(down);
    layout.board = ui::cut_left(rest, side, gap);
  } else {
    rest = Rect::around(rest.center(), std::max(side, page.is_phone ? rest.w : 0), rest.h);
    layout.board = Rect::around(ui::cut_top(rest, side, gap).center(), side, side);
    layout.heading = {rest.x, layout.heading.y, rest.w, layout.heading.h};
  }
  layout.board.h = side;
  layout.graph = rest;
  layout.graph.h = std::min({rest.h - 6 * unit, side, 1.1F * rest.w});
  return layout;
}

}  // namespace

// Measured from the window, so that the boards take no part in the wandering.
InventLayout invent_layout(const Page& page) {
  const float unit = visitor_unit(page);
  InventLayout layout{.unit = unit};
  Rect rest = page.stage.inset(page.is_phone ? 0 : 24 * unit);
  const float gap = page.is_phone ? 0 : 20 * unit;
  if (page.is_phone) {
    layout.panel =
        (page.wide ? ui::cut_left(rest, std::min(0.49F * rest.w, 440.F)) : ui::cut_bottom(rest, 0.49F * rest.h))
            .inset(4);
  } else {
    layout.panel = page.wide ? ui::cut_left(rest, std::min(590 * unit, 0.42F * rest.w), gap)
                             : ui::cut_bottom(rest, 0.44F * rest.h, gap);
    layout.bar = ui::cut_bottom(rest, (rest.w < 1180 * unit ? 140.F : 76.F) * unit, gap);
  }
  layout.sides = rest;
  const std::size_t count = workshop_of(page).experiment.sides().size();
  const float width = (rest.w + gap) / static_cast<float>(count) - gap;
  layout.each.push_back(side_layout(page, ui::cut_left(rest, width, gap), unit));
  const float pitch = layout.each.front().board.w / cells_across;
  const Point apart{std::floor((width + gap) / pitch) * pitch, 0};
  const SideLayout first = layout.each.front();
  if (count > 1)
    layout.each.push_back({rest, first.heading.moved(apart), first.board.moved(apart), first.graph.moved(apart)});
  return layout;
}

}  // namespace vivarium::screens
