// Birth, survival and death, each in a sentence and a motif. They tell the rule that the board really runs.
#include <fmt/format.h>

#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using Counts = std::vector<int>;

struct RuleCard {
  std::string_view title;
  std::string text;
  ui::Color color;
  int neighbors = 0;  // in the motif
  bool dies = false;
};

template <typename Test>
Counts counts_where(const Test& test) {
  Counts counts;
  for (int neighbors = 0; neighbors <= 8; ++neighbors) {
    if (test(neighbors)) counts.push_back(neighbors);
  }
  return counts;
}

bool is_range(const Counts& counts) {
  return !counts.empty() && counts.back() - counts.front() + 1 == std::ssize(counts);
}

std::string phrase(const Words& words, const Counts& counts) {
  if (counts.size() == 1) return words.fill("rules.exactly", {{"count", counts.front()}});
  if (counts.size() > 2 && is_range(counts)) {
    return words.fill("rules.range", {{"least", counts.front()}, {"most", counts.back()}});
  }
  const std::string others = fmt::format("{}", fmt::join(counts.begin(), std::prev(counts.end()), ", "));
  return words.fill("rules.either", {{"others", others}, {"last", counts.back()}});
}

RuleCard living_card(const Words& words, std::string_view key, const Counts& counts, ui::Color color) {
  if (counts.empty()) return {words[key], words[fmt::format("{}_never", key)], color, 0, true};
  return {words[key], words.fill(fmt::format("{}_text", key), {{"counts", phrase(words, counts)}}), color,
          counts.front()};
}

std::array<RuleCard, 3> cards_for(const Words& words, life::Rule rule, const ui::Palette& palette) {
  const Counts births = counts_where([&](int neighbors) { return rule.is_born(neighbors); });
  const Counts survivals = counts_where([&](int neighbors) { return rule.survives(neighbors); });
  const Counts deaths = counts_where([&](int neighbors) { return !rule.survives(neighbors); });
  RuleCard death{words["rules.death"], words["rules.death_other"], theme::rose, deaths.empty() ? 0 : deaths.front(),
                 true};
  if (is_range(survivals) && survivals.front() > 0 && survivals.back() < 8) {
    death.text = words.fill("rules.death_text", {{"least", survivals.front()}, {"most", survivals.back()}});
    death.neighbors = survivals.front() - 1;
  }
  return {living_card(words, "rules.birth", births, palette.newborn),
          living_card(words, "rules.survival", survivals, palette.live), death};
}

void motif(ui::Canvas& canvas, Point center, const RuleCard& card, float zoom) {
  // For each square in reading order, how many neighbors it takes for that one to be among them.
  constexpr std::array<int, 9> order{3, 6, 1, 4, 0, 7, 8, 2, 5};
  const float pitch = std::round(20 * zoom * canvas.scale()) / canvas.scale();
  const float side = std::round(17 * zoom * canvas.scale()) / canvas.scale();
  const Rect first = canvas.to_units(canvas.to_pixels(Rect::around(center - Point{pitch, pitch}, side, side)));
  for (std::size_t index = 0; index < order.size(); ++index) {
    const std::size_t row = index / 3;
    const Rect square =
        Rect{first.x, first.y, side, side}.moved(Point{static_cast<float>(index % 3), static_cast<float>(row)} * pitch);
    if (order[index] > 0) {
      canvas.box(square, {order[index] <= card.neighbors ? theme::text.faded(0.86F) : theme::mist.faded(0.11F), {}, 4});
    } else if (card.dies) {
      canvas.box(square, {{}, card.color, 4, 2});
      canvas.icon(square.inset(1.5F), ui::icons().cross, card.color);
    } else {
      canvas.box(square, {card.color, {}, 4});
    }
  }
}

void rule_card(ui::Canvas& canvas, Rect area, const RuleCard& card, float lit, float zoom) {
  canvas.box(area, {mix(theme::inset_card.fill, card.color.faded(0.12F), lit),
                    mix(theme::inset_card.border, card.color, lit), theme::inset_card.radius, 1 + lit / 2});
  Rect rest = area.inset(15 * zoom, 0);
  motif(canvas, ui::cut_left(rest, 58 * zoom, 16 * zoom).center(), card, zoom);
  rest.w += 6;
  const float title_height = 24 * zoom;
  const ui::TextStyle style = theme::caption.sized(15 * zoom).in(zoom > 1 ? theme::text : theme::muted);
  const ui::Paragraph text = canvas.wrap(card.text, style, rest.w, area.h > 100 * zoom ? 5 : 3);
  rest = Rect::around(rest.center(), rest.w, title_height + text.height());
  canvas.text(ui::cut_top(rest, title_height), card.title, theme::strong.sized(17 * zoom).in(card.color));
  canvas.paragraph(rest, text);
}

}  // namespace

void rule_cards(const Page& page, Rect area, float zoom) {
  const life::Rule rule = page.lab.board().rule();
  const std::string intro = rule == life::Rule() ? page.words["rules.neighbors"]
                                                 : page.words.fill("rules.neighbors_other", {{"rule", rule.name()}});
  page.canvas.text(ui::cut_top(area, 20 * zoom, 10 * zoom), intro, theme::body.sized(16 * zoom));

  const bool side_by_side = area.h < 200;
  const float gap = side_by_side ? theme::gap : 10;
  const float size = ((side_by_side ? area.w : area.h) - 2 * gap) / 3;
  const analysis::Prospect prospect = page.lab.prospect().value_or(analysis::Prospect{});
  const std::array applies{prospect.fate == analysis::Fate::born, prospect.fate == analysis::Fate::survives,
                           prospect.dies()};
  for (std::size_t index = 0; const RuleCard& card : cards_for(page.words, rule, page.canvas.palette())) {
    const float lit = page.ui.ease(card.title, applies.at(index++), theme::hover_time);
    rule_card(page.canvas, side_by_side ? ui::cut_left(area, size, gap) : ui::cut_top(area, size, gap), card, lit,
              zoom);
  }
}

}  // namespace vivarium::screens
