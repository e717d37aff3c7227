// The timeline under the board: the population since the last change, and a handle to wind the run back with.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using life::Generation;

constexpr float point_spacing = 8;
constexpr Generation strides = 20;  // of the up and down keys, from end to end

struct Span {
  Generation first = 0;
  Generation last = 0;

  float share_of(Generation generation) const {
    return last == first
               ? 0
               : static_cast<float>(static_cast<double>(generation - first) / static_cast<double>(last - first));
  }
  Generation at(double share) const {
    const double way = std::round(std::clamp(share, 0.0, 1.0) * static_cast<double>(last - first));
    return share >= 1 ? last : std::min(first + static_cast<Generation>(way), last);
  }
};

double peak_of(const exhibit::Timeline& timeline) {
  return std::ranges::max(timeline.samples(), {}, &exhibit::Timeline::Sample::population).population;
}

// Under the graph: its first and last generation, and between them its greatest population, if that is known.
void graph_numbers(const Page& page, Rect row, Span span) {
  constexpr ui::TextStyle style = theme::note;
  const std::string first = page.words.brief_number(span.first);
  const std::string last = page.words.brief_number(span.last);
  const auto most = page.lab.document().timeline().peak();
  const std::string peak = most ? page.words.fill("timeline.peak", {{"cells", *most}}) : "";
  page.canvas.text(ui::cut_left(row, page.canvas.width(first, style) + 1, 12), first, style);
  page.canvas.text(ui::cut_right(row, page.canvas.width(last, style) + 1, 12), last, style);
  if (page.canvas.width(peak, style) < row.w) page.canvas.text(row, peak, style, Align::center);
}

// Samples that lie close together count as their mean.
std::vector<Point> graph_points(const exhibit::Timeline& timeline, Span span, Rect plot) {
  const auto& samples = timeline.samples();
  const double most = std::max(peak_of(timeline), 1.0);
  const auto x_of = [&](const auto& sample) { return plot.x + span.share_of(sample.generation) * plot.w; };
  std::vector<Point> points;
  for (auto sample = samples.begin(); sample != samples.end();) {
    const float x = x_of(*sample);
    double sum = 0;
    int count = 0;
    for (; sample != samples.end() && x_of(*sample) < x + point_spacing; ++sample, ++count) sum += sample->population;
    points.push_back(
        {sample == samples.end() ? plot.right() : x, plot.bottom() - static_cast<float>(sum / count / most) * plot.h});
  }
  return points;
}

void follow_handle(const Page& page, const ui::Response& response, Span span, Rect plot) {
  const exhibit::Lab& lab = page.lab;
  if (const auto& gesture = response.gesture; gesture && gesture->held && gesture->pointer.button == base::Button::left)
    page.request(command::seek(span.at((gesture->pointer.at.x / page.canvas.scale() - plot.x) / plot.w)));
  const Generation now = lab.simulation.position();
  const Generation stride = (span.last - span.first) / strides + 1;
  if (response.wheel)
    page.request(command::seek(response.wheel->steps > 0 ? now + 1 : now - std::min<Generation>(now, 1)));
  if (!response.focused) return;
  for (const auto& [key, target] : {std::pair{"home", span.first},
                                    {"end", span.last},
                                    {"up", now + stride},
                                    {"down", now - std::min(now, stride)}}) {
    if (page.ui.take_key(key)) page.request(command::seek(target));
  }
}

}  // namespace

void timeline(const Page& page, Rect area) {
  ui::Canvas& canvas = page.canvas;
  const exhibit::Lab& lab = page.lab;
  const exhibit::Document& document = lab.document();
  const Span span{document.start().generation(), document.furthest()};
  canvas.box(area, theme::panel);
  const std::string& title = label_of(Control::timeline, page.words);
  ui::cut_left(area, 20);
  canvas.text(ui::cut_left(area, canvas.width(title, theme::label) + 1, 18), title, theme::label);
  ui::cut_right(area, 22);

  // The widget is the track itself, so its two ends are the first and the last generation.
  const ui::Response response =
      page.ui.interact(info(Control::timeline).id, area,
                       {title, ui::Role::slider, page.words.number(lab.simulation.position()), span.last > span.first});
  if (span.last == span.first) {
    canvas.text(area, page.words["timeline.empty"], theme::caption);
    return;
  }
  if (!page.is_phone) graph_numbers(page, ui::cut_bottom(area, 16).moved({0, -3}), span);
  const Rect plot = area.inset(3, 0).inset(0, area.h * 0.19F);
  follow_handle(page, response, span, plot);

  const Rect handle = Rect::around({plot.x + span.share_of(lab.simulation.position()) * plot.w, area.center().y},
                                   6 + 3 * response.hover, area.h * 0.7F);
  const std::vector<Point> points = graph_points(document.timeline(), span, plot);
  const ui::Color live = canvas.palette().live;
  for (const bool ahead : {false, true}) {
    const float now = handle.center().x;
    const auto clip =
        canvas.clip(ahead ? Rect{now, area.y, area.right() - now, area.h} : Rect{area.x, area.y, now - area.x, area.h});
    canvas.graph(points, plot.bottom() + 2, ahead ? mix(theme::dusk, live, 0.4F) : live,
                 live.faded(ahead ? 0.04F : 0.11F));
  }
  canvas.glow(handle, 3, live.faded(0.5F * std::max(response.hover, response.press)), 12);
  canvas.box(handle, {mix(theme::text, live, response.press), {}, 3});
  if (response.focused) ui::focus_ring(canvas, handle, 3);
}

}  // namespace vivarium::screens
