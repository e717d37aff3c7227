// Why?: a frame around a cell's neighbors, a sentence on its fate, and a mark on all that is about to change.
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

constexpr float callout_height = 68;
constexpr float callout_padding = 17;
constexpr float beside_pointer = 24;
constexpr float beside_finger = 72;

// One frame; across a wrapping edge, a piece of it on either side.
Rect frame_neighbors(const Page& page, const exhibit::Simulation& simulation, life::Cell cell) {
  const exhibit::View view = simulation.camera.shown(page.between);
  const life::Surface surface = simulation.board().surface();
  const life::Box nine = life::Box{cell.x, cell.y, 1, 1}.grown(1);
  const life::Box sight = view.cells_in(simulation.camera.viewport().area).grown(3);
  const auto place = [&](life::Box cells) {
    const Rect at = page.canvas.to_units(view.pixels_of(cells)).inset(-2.5F);
    return Rect::around(at.center(), std::max(at.w, 12.F), std::max(at.h, 12.F));
  };
  for (const life::Cell lap : analysis::laps_of(surface)) {
    const life::Box piece = intersection(intersection(nine.moved(lap), surface.box()), sight);
    if (!piece.empty()) page.canvas.box(place(piece), {{}, theme::text, 9, 2});
  }
  for (const life::Cell way : {life::Cell{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
    if ((simulation.board().rule().neighbors() & life::block_bit(way)) != 0) continue;
    const Rect ignored = page.canvas.to_units(view.pixels_of({cell.x + way.x, cell.y + way.y, 1, 1}));
    page.canvas.box(ignored, {theme::well.faded(0.8F), {}, 6});
  }
  return place(intersection(nine, surface.box()));
}

// A hand comes from below, so a finger's callout goes above it, or well to one side.
Rect callout_place(Rect frame, float width, float height, Rect room, bool by_touch) {
  const float gap = by_touch ? beside_finger : beside_pointer;
  const auto kept_inside = [&](Rect place) {
    place.x = std::max(std::min(place.x, room.right() - place.w), room.x);
    place.y = std::max(std::min(place.y, room.bottom() - place.h), room.y);
    return place;
  };
  const float level = frame.center().y - height * (by_touch ? 1.2F : 0.2F);
  const Rect above = kept_inside({frame.center().x - width / 2, frame.y - gap / 2 - height, width, height});
  const Rect left = kept_inside({frame.x - gap - width, level, width, height});
  const Rect right = kept_inside({frame.right() + gap, level, width, height});
  const Rect below = kept_inside({above.x, frame.bottom() + gap, width, height});
  for (const Rect place : by_touch ? std::array{above, left, right, below} : std::array{left, right, above, below}) {
    if (intersection(place, frame.inset(-gap / 3)).empty()) return place;
  }
  return above;
}

ui::Color color_of(analysis::Prospect prospect, const ui::Palette& palette) {
  if (prospect.dies()) return theme::rose;
  if (prospect.fate == analysis::Fate::born) return palette.newborn;
  return prospect.is_alive() ? palette.live : theme::muted;
}

}  // namespace

Rect lens(const Page& page, Rect area, const exhibit::Simulation& cells, exhibit::Lens aim, float zoom) {
  if (!intersection(cells.camera.in_sight(), cells.board().surface().box()).contains(aim.cell)) return {};
  const analysis::Prospect prospect = analysis::prospect(cells.board().moment(), aim.cell);
  ui::Canvas& canvas = page.canvas;
  canvas.next_layer();
  const Rect frame = frame_neighbors(page, cells, aim.cell);

  const ui::TextStyle plain = theme::prose.sized(19 * zoom);
  const ui::TextStyle bold = theme::strong.sized(19 * zoom);
  const ui::Color color = color_of(prospect, canvas.palette());
  const std::string& state = page.words[prospect.is_alive() ? "why.alive" : "why.empty"];
  const life::Rule rule = cells.board().rule();
  const bool places_matter = rule.places_matter(prospect.is_alive(), prospect.neighbors);
  std::string count = page.words.fill("why.neighbors", {{"count", prospect.neighbors}});
  if (places_matter && rule.is_isotropic() && rule.neighbors() == life::neighborhood::moore)
    count += fmt::format(" ({})", life::hensel_name(prospect.block));
  const std::string& fate = page.words[fmt::format("why.{}{}", places_matter ? "placed_" : "", prospect.name())];
  const float state_width = canvas.width(state, plain) + 5 * zoom;
  const float width =
      std::max(state_width + canvas.width(count, bold), canvas.width(fate, bold)) + 2 * callout_padding + 1;

  const Rect place = callout_place(frame, width, callout_height * zoom, area.inset(10), aim.by_touch);
  canvas.box(place, {theme::toolbar.fill, color, 10, 1.5F});
  Rect rest = place.inset(callout_padding, 10);
  Rect first = ui::cut_top(rest, rest.h / 2);
  canvas.text(ui::cut_left(first, state_width), state, plain);
  canvas.text(first, count, bold);
  canvas.text(rest, fate, bold.in(color));
  const Point corner{std::min(frame.x, place.x), std::min(frame.y, place.y)};
  return {corner.x, corner.y, std::max(frame.right(), place.right()) - corner.x,
          std::max(frame.bottom(), place.bottom()) - corner.y};
}

std::vector<base::Sign> fate_signs(const exhibit::Simulation& cells) {
  std::vector<base::Sign> signs;
  if (cells.afterglow().window().level > 0) return signs;
  for (const analysis::Prospect prospect : prospects(cells.board().moment(), cells.afterglow().window().blocks)) {
    const base::Sign otherwise = prospect.dies() ? base::Sign::cross : base::Sign::none;
    signs.push_back(prospect.fate == analysis::Fate::born ? base::Sign::ring : otherwise);
  }
  return signs;
}

}  // namespace vivarium::screens
