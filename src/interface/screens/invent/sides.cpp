// What lies around a version's board: what sets it apart, and a graph of each state.
#include "interface/screens/invent/invent_parts.h"

namespace vivarium::screens {
namespace {

std::optional<Part> first_difference(const Words& words, const exhibit::Versions& versions) {
  std::vector<Part> numbers;
  for (std::size_t index = 0; index < versions.front().clauses.size(); ++index)
    numbers.insert(numbers.end(), {{Part::Kind::chance, index}, {Part::Kind::counts, index}});
  for (std::size_t state = versions.front().states.size() - 1; state > 0; --state)
    numbers.push_back({Part::Kind::share, state});
  const auto found = std::ranges::find_if(numbers, [&](Part part) {
    return number_text(words, versions.front(), part) != number_text(words, versions.back(), part);
  });
  return found == numbers.end() ? std::nullopt : std::optional(*found);
}

void side_heading(const Page& page, Rect row, std::size_t side, float unit) {
  const Workshop& workshop = workshop_of(page);
  const Experiment& experiment = workshop.experiment;
  const ui::TextStyle style = theme::heading.sized(page.is_phone ? 18 : 24 * unit);
  std::string title = workshop.compares() ? std::string(Experiment::side_names.at(side)) : "";
  if (const auto part = first_difference(page.words, workshop.versions())) {
    const std::string state =
        part->kind == Part::Kind::share && !page.is_phone ? own_state_title(page, part->index) + " " : "";
    title += fmt::format(" · {}{}", state, number_text(page.words, workshop.versions().at(side), *part));
  }
  const auto end = experiment.sides()[side]->ended_at();
  const life::Generation generation = end.value_or(experiment.generation());
  const std::string time = page.words.fill(end ? "invent.ended" : "invent.generation", {{"generation", generation}});
  const ui::TextStyle quiet = theme::body.sized(page.is_phone ? 17 : 21 * unit);
  const float room = row.w - page.canvas.width(title, style) - 12;
  if (end) page.ui.announce(fmt::format("{} {}", title, time));
  const std::string shown = page.canvas.width(time, quiet) < room ? time : page.words.number(generation);
  if (page.canvas.width(shown, quiet) < room)
    page.canvas.text(ui::cut_right(row, room, title.empty() ? 0 : 12), shown, quiet,
                     title.empty() ? Align::left : Align::right);
  if (!title.empty()) page.canvas.text(row, title, style);
}

struct LineEnd {
  std::size_t state = 0;
  float y = 0;
};

// What each state's line says: its count, after as much of its name as there is room for.
std::vector<std::string> line_labels(const Page& page, const Experiment::Side& side, float size, float room) {
  std::vector<std::string> labels(side.draft.states.size());
  for (const std::size_t letters : {100U, 3U, 1U, 0U}) {
    bool fits = true;
    for (std::size_t state = 1; state < labels.size(); ++state) {
      const std::string name = letters == 0 ? "" : exhibit::plain_name(own_state_title(page, state), letters) + " ";
      labels[state] = name + page.words.number(side.counts.back()[state]);
      fits = fits && page.canvas.width(name + "8,888", theme::control.sized(size)) < room;
    }
    if (fits) break;
  }
  return labels;
}

// Each at the end of its line, but clear of the others. The smallest are left out if there is no room for all.
void graph_labels(const Page& page, Rect column, std::vector<LineEnd> ends, const Experiment::Side& side, float size) {
  const std::vector<std::string> labels = line_labels(page, side, size, column.w);
  const ui::TextStyle style = theme::control.sized(size);
  const float line = 1.25F * size * page.canvas.text_zoom();
  std::ranges::stable_sort(ends, {}, &LineEnd::y);
  ends.resize(std::min(ends.size(), static_cast<std::size_t>(std::max(column.h / line, 0.F))));
  float top = column.y;
  for (std::size_t index = 0; index < ends.size(); ++index) {
    const auto [state, y] = ends[index];
    top = std::min(std::max(top, y - line / 2), column.bottom() - line * static_cast<float>(ends.size() - index));
    page.canvas.text({column.x, std::exchange(top, top + line), column.w, line}, labels[state],
                     style.in(mix(own_state_color(page, state), theme::text, 0.45F)));
  }
}

void side_graph(const Page& page, Rect area, const Experiment::Side& side, float unit) {
  const float size = page.is_phone ? 18 : 18 * unit;
  const float labels = std::min(9 * size * page.canvas.text_zoom(), (page.is_phone ? 0.56F : 0.46F) * area.w);
  const Rect column = ui::cut_right(area, labels, 8 * unit);
  const Rect plot = area.inset(0, 4 * unit);
  const std::size_t last = side.counts.size() - 1;
  const float span = std::max(static_cast<float>(last), 4.F);
  const std::size_t stride = 1 + static_cast<std::size_t>(span * 5 / std::max(plot.w * page.canvas.scale(), 5.F));
  std::uint32_t most = 1;
  for (const auto& other : workshop_of(page).experiment.sides()) {
    for (const auto& counts : other->counts) most = std::max(most, std::ranges::max(std::span(counts).subspan(1)));
  }
  page.canvas.box({plot.x, plot.bottom(), plot.w, 1}, {.fill = theme::border});
  std::vector<LineEnd> ends;
  for (std::size_t state = 1; state < side.draft.states.size(); ++state) {
    const auto point_at = [&](std::size_t generation) {
      return Point{
          plot.x + plot.w * static_cast<float>(generation) / span,
          plot.bottom() - plot.h * static_cast<float>(side.counts[generation][state]) / static_cast<float>(most)};
    };
    std::vector<Point> points;
    for (std::size_t generation = 0; generation < last; generation += stride) points.push_back(point_at(generation));
    points.push_back(point_at(last));
    page.canvas.graph(points, area.bottom(), mix(own_state_color(page, state), theme::text, 0.4F), {});
    ends.push_back({state, points.back().y});
  }
  graph_labels(page, column, ends, side, size);
}

}  // namespace

void side_card(const Page& page, const SideLayout& layout, std::size_t side, float unit) {
  if (!page.is_phone) page.canvas.box(layout.card, {{}, theme::border, 24 * unit});
  page.canvas.box(layout.board.inset(-2), {{}, theme::border, 4});
  side_heading(page, layout.heading, side, unit);
  side_graph(page, layout.graph, *workshop_of(page).experiment.sides()[side], unit);
}

}  // namespace vivarium::screens
