// Why?: a frame around a cell's neighbors, a sentence on its fate, and a mark on all that is about to change.
#include "interface/screens/shared_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

constexpr float callout_padding = 17;
constexpr float beside_pointer = 24;
constexpr float beside_finger = 72;

// One frame; across a wrapping edge, a piece of it on either side.
Rect frame_neighbors(const Page& page, const exhibit::Simulation& simulation, life::Cell cell) {
  const exhibit::View view = simulation.camera.shown(page.between);
  const life::Surface surface = simulation.board().surface();
  const life::Rule& rule = simulation.board().rule();
  const life::Box nine = life::Box{cell.x, cell.y, 1, 1}.grown(rule.reach());
  const life::Box sight = view.cells_in(simulation.camera.viewport().area).grown(3);
  const auto place = [&](life::Box cells) {
    const Rect at = page.canvas.to_units(view.pixels_of(cells)).inset(-2.5F);
    return Rect::around(at.center(), std::max(at.w, 12.F), std::max(at.h, 12.F));
  };
  if (view.is_hexagonal) {
    const Rect middle = page.canvas.to_units(view.pixels_of({cell.x, cell.y, 1, 1}));
    const float across = 3.15F * page.canvas.to_units({0, 0, static_cast<float>(view.pitch), 0}).w + 5;
    const Rect ring = Rect::around(middle.center(), across, across);
    page.canvas.box(ring.inset(-2), {{}, theme::well, across / 2 + 2, 6});
    page.canvas.box(ring, {{}, theme::text, across / 2, 2});
    return ring;
  }
  for (const life::Cell lap : analysis::laps_of(surface)) {
    const life::Box piece = intersection(intersection(nine.moved(lap), surface.box()), sight);
    if (!piece.empty()) page.canvas.box(place(piece), {{}, theme::text, 9, 2});
  }
  const life::Box seen = intersection(nine, sight);
  for (life::Cell at = seen.corner(); at.y < seen.bottom(); ++at.y) {
    for (at.x = seen.x; at.x < seen.right(); ++at.x) {
      const life::Coord first = at.x;
      while (at.x < seen.right() && at != cell && !rule.looks_at(at - cell)) ++at.x;
      if (at.x > first)
        page.canvas.box(page.canvas.to_units(view.pixels_of({first, at.y, at.x - first, 1})),
                        {theme::well.faded(0.8F), {}, 6});
    }
  }
  if (rule.reach() > 1) page.canvas.box(place({cell.x, cell.y, 1, 1}), {{}, theme::text, 4, 2});
  return place(intersection(seen, surface.box()));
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

ui::Color color_of(const analysis::Prospect& prospect, const ui::Palette& palette) {
  if (prospect.dies()) return theme::rose;
  if (prospect.fate == analysis::Fate::born) return palette.newborn;
  if (prospect.fate == analysis::Fate::changes) return theme::amber;
  return prospect.is_alive() ? palette.live : theme::muted;
}

struct Callout {
  std::string state;
  std::string count;
  std::string fate;
};

Callout callout_by_life(const Words& words, const life::Rule& rule, const analysis::Explanation& why) {
  const auto& living = rule.traits().living;
  const bool places_matter = living && !living->lives(0) && living->places_matter(why.is_alive(), why.neighbors);
  Callout callout{words[why.is_alive() ? "why.alive" : "why.empty"],
                  words.fill("why.neighbors", {{"count", why.neighbors}}),
                  words[fmt::format("why.{}{}", places_matter ? "placed_" : "", why.name())]};
  if (places_matter && living->is_isotropic() && living->neighbors() == life::neighborhood::moore)
    callout.count += fmt::format(" ({})", life::hensel_name(why.block));
  if (rule.traits().boundary && living->lives(why.block) && !rule.is_alive(why.next))
    callout.fate = words["why.boundary"];
  if (living && living->lives(0))
    callout.fate = words[why.next == life::dead ? "why.inverted_empty" : "why.inverted_alive"];
  return callout;
}

Callout callout_by_states(const Words& words, const life::Rule& rule, const analysis::Explanation& why) {
  Callout callout{state_title(words, rule, why.state)};
  if (why.counted)
    callout.count =
        words.fill("why.counted", {{"count", why.neighbors}, {"state", state_name(words, rule, *why.counted)}});
  if (why.transition > 0) callout.count = words.fill("why.transition", {{"number", why.transition}});
  if (!callout.count.empty()) callout.state += ':';
  const life::Clause clause = why.clause ? rule.traits().clauses[*why.clause] : life::Clause{};
  const std::string next = state_name(words, rule, clause.chance < 1 ? clause.to : why.next);
  const bool stays = why.next == why.state;
  std::string_view key = stays ? "why.stays" : "why.becomes";
  if (clause.chance < 1) key = stays ? "why.unlucky" : "why.lucky";
  if (rule.traits().states[why.state].is_fading && why.next != life::dead) key = "why.fades";
  callout.fate = words.fill(
      key, {{"state", next}, {"chance", chance_text(words, clause.chance)}, {"count", rule.states() - why.state}});
  return callout;
}

Callout callout_for(const Words& words, const life::Rule& rule, const analysis::Explanation& why) {
  const bool is_about_life = (rule.traits().living || rule.reach() > 1) && !rule.traits().states[why.state].is_fading;
  return is_about_life ? callout_by_life(words, rule, why) : callout_by_states(words, rule, why);
}

}  // namespace

Rect lens(const Page& page, Rect area, const exhibit::Simulation& cells, exhibit::Lens aim, float zoom) {
  if (!intersection(cells.camera.in_sight(), cells.board().surface().box()).contains(aim.cell)) return {};
  const analysis::Explanation prospect = analysis::prospect(cells.board().moment(), aim.cell);
  ui::Canvas& canvas = page.canvas;
  canvas.next_layer();
  const Rect frame = frame_neighbors(page, cells, aim.cell);

  const ui::TextStyle plain = theme::prose.sized(19 * zoom);
  const ui::TextStyle bold = theme::strong.sized(19 * zoom);
  const ui::Color color = color_of(prospect, canvas.palette());
  const auto [state, count, fate] = callout_for(page.words, cells.board().rule(), prospect);
  const float state_width = canvas.width(state, plain) + 5 * zoom;
  const float widest = area.w - 20 - 2 * callout_padding;
  const bool has_one_start = state_width + canvas.width(count, bold) <= widest;
  const ui::Paragraph start = canvas.wrap(has_one_start ? "" : fmt::format("{} {}", state, count), bold, widest, 3);
  const ui::Paragraph end = canvas.wrap(fate, bold.in(color), widest, 3);
  const float width = std::max(has_one_start ? state_width + canvas.width(count, bold) : start.width, end.width) +
                      2 * callout_padding + 1;
  const float start_height = has_one_start ? end.line_height : start.height();

  const Rect place = callout_place(frame, width, start_height + end.height() + 18 * zoom, area.inset(10), aim.by_touch);
  canvas.box(place, {theme::toolbar.fill, color, 10, 1.5F});
  Rect rest = place.inset(callout_padding, 9 * zoom);
  Rect first = ui::cut_top(rest, start_height);
  canvas.paragraph(first, start);
  if (has_one_start) {
    canvas.text(ui::cut_left(first, state_width), state, plain);
    canvas.text(first, count, bold);
  }
  canvas.paragraph(rest, end);
  page.ui.announce(fate);
  const Point corner{std::min(frame.x, place.x), std::min(frame.y, place.y)};
  return {corner.x, corner.y, std::max(frame.right(), place.right()) - corner.x,
          std::max(frame.bottom(), place.bottom()) - corner.y};
}

std::vector<base::Sign> fate_signs(const exhibit::Simulation& cells) {
  std::vector<base::Sign> signs;
  if (cells.afterglow().window().level > 0) return signs;
  for (const analysis::Prospect prospect : prospects(cells.board().moment(), cells.afterglow().window().blocks)) {
    const base::Sign otherwise = prospect.dies() ? base::Sign::cross : base::Sign::none;
    const bool is_fading = cells.board().rule().traits().states[prospect.state].is_fading;
    signs.push_back(prospect.fate == analysis::Fate::born || (prospect.fate == analysis::Fate::changes && !is_fading)
                        ? base::Sign::ring
                        : otherwise);
  }
  return signs;
}

}  // namespace vivarium::screens
