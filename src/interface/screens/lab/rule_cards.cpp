// Birth, survival and death, each in a sentence and a motif. They tell the rule that the board really runs.
#include <fmt/ranges.h>

#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

using Counts = std::vector<int>;

struct RuleCard {
  std::string_view title;
  std::string text;
  ui::Color color;
  life::Block block = 0;  // in the motif
  bool dies = false;
};

// A block with so many neighbors whose cell does as asked, as near as it can be to one that is well spread.
life::Block example(const life::BlockRule& rule, bool is_alive, int neighbors, bool lives) {
  constexpr std::array<life::Cell, 8> order{{{1, -1}, {0, 1}, {-1, -1}, {-1, 0}, {1, 1}, {0, -1}, {1, 0}, {-1, 1}}};
  for (unsigned choice = 0; choice < 1U << order.size(); ++choice) {
    life::Block block = 0;
    for (std::size_t index = 0; index < order.size(); ++index)
      block |= (choice >> index & 1U) != 0 ? life::block_bit(order.at(index)) & rule.neighbors() : 0;
    if (rule.neighbors_in(block) == neighbors && rule.lives(block | (is_alive ? life::block_center : 0)) == lives)
      return block;
  }
  return 0;
}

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

RuleCard living_card(const Words& words, const life::BlockRule& rule, bool is_alive, ui::Color color) {
  const std::string_view key = is_alive ? "rules.survival" : "rules.birth";
  const Counts counts = counts_where([&](int count) { return is_alive ? rule.survives(count) : rule.is_born(count); });
  if (counts.empty()) return {words[key], words[fmt::format("{}_never", key)], color, 0, true};
  std::string text = words.fill(fmt::format("{}_text", key), {{"counts", phrase(words, counts)}});
  const Counts choosy = counts_where([&](int count) { return rule.places_matter(is_alive, count); });
  if (choosy == counts) text.append(" ").append(words["rules.all_placed"]);
  if (choosy != counts && !choosy.empty())
    text.append(" ").append(words.fill("rules.some_placed", {{"counts", phrase(words, choosy)}}));
  return {words[key], text, color, example(rule, is_alive, counts.front(), true)};
}

RuleCard death_card(const Words& words, const life::BlockRule& rule) {
  const Counts survivals = counts_where([&](int count) { return rule.survives(count); });
  const Counts deaths =
      counts_where([&](int count) { return !rule.survives(count) || rule.places_matter(true, count); });
  const bool is_plain =
      rule.only_counts() && is_range(survivals) && survivals.front() > 0 && survivals.back() < rule.most_neighbors();
  const int fewest = deaths.empty() ? 0 : deaths.front();
  return {words["rules.death"],
          is_plain ? words.fill("rules.death_text", {{"least", survivals.front()}, {"most", survivals.back()}})
                   : words["rules.death_other"],
          theme::rose, example(rule, true, is_plain ? survivals.front() - 1 : fewest, false), true};
}

std::array<RuleCard, 3> cards_for(const Words& words, const life::BlockRule& rule, const ui::Palette& palette) {
  return {living_card(words, rule, false, palette.newborn), living_card(words, rule, true, palette.live),
          death_card(words, rule)};
}

void motif(ui::Canvas& canvas, Point center, const RuleCard& card, life::Block neighbors, float zoom) {
  const float pitch = std::round(20 * zoom * canvas.scale()) / canvas.scale();
  const float side = std::round(17 * zoom * canvas.scale()) / canvas.scale();
  const Rect first = canvas.to_units(canvas.to_pixels(Rect::around(center - Point{pitch, pitch}, side, side)));
  const bool is_hexagonal = neighbors == life::neighborhood::hexagonal;
  const float radius = is_hexagonal ? side / 2 : 4;
  for (life::Coord index = 0; index < 9; ++index) {
    const life::Coord row = index / 3;
    const life::Block bit = life::block_bit({index % 3 - 1, row - 1});
    const float column = static_cast<float>(index % 3) - (is_hexagonal ? static_cast<float>(row - 1) / 2 : 0);
    const Rect square = Rect{first.x, first.y, side, side}.moved(Point{column, static_cast<float>(row)} * pitch);
    if (bit != life::block_center) {
      if ((bit & neighbors) != 0)
        canvas.box(square, {(bit & card.block) != 0 ? theme::text.faded(0.86F) : theme::mist.faded(0.11F), {}, radius});
    } else if (card.dies) {
      canvas.box(square, {{}, card.color, radius, 2});
      canvas.icon(square.inset(1.5F), ui::icons().cross, card.color);
    } else {
      canvas.box(square, {card.color, {}, radius});
    }
  }
}

void rule_card(ui::Canvas& canvas, Rect area, const RuleCard& card, life::Block neighbors, float lit, float zoom) {
  canvas.box(area, {mix(theme::inset_card.fill, card.color.faded(0.12F), lit),
                    mix(theme::inset_card.border, card.color, lit), theme::inset_card.radius, 1 + lit / 2});
  Rect rest = area.inset(15 * zoom, 0);
  motif(canvas, ui::cut_left(rest, 58 * zoom, 16 * zoom).center(), card, neighbors, zoom);
  rest.w += 6;
  const float title_height = 24 * zoom;
  const ui::TextStyle style = theme::caption.sized(15 * zoom).in(zoom > 1 ? theme::text : theme::muted);
  const ui::Paragraph text =
      canvas.wrap(card.text, style, rest.w,
                  area.h > 100 * zoom ? std::max<std::size_t>(static_cast<std::size_t>(area.h / 28), 5) : 3, 0.8F);
  rest = Rect::around(rest.center(), rest.w, title_height + text.height());
  canvas.text(ui::cut_top(rest, title_height), card.title, theme::strong.sized(17 * zoom).in(card.color));
  canvas.paragraph(rest, text);
}

}  // namespace

void rule_cards(const Page& page, Rect area, float zoom) {
  const life::Rule& whole = page.lab.board().rule();
  const bool is_usual = whole.most_neighbors() == 8;
  std::string_view key = whole == life::Rule() ? "rules.neighbors" : "rules.neighbors_other";
  if (!is_usual) key = whole.most_neighbors() < 8 ? "rules.neighbors_fewer" : "rules.neighbors_more";
  // A wide rule's name is its clauses, which come next.
  const std::string name = whole.reach() > 1 ? page.words["rules.wide"] : rule_title(page.words, whole);
  const std::string intro = page.words.fill(key, {{"rule", name}, {"count", whole.most_neighbors()}});
  text_block(page, ui::cut_top(area, page.is_phone ? 48 : 20 * zoom, 10 * zoom), intro, theme::body.sized(16 * zoom));
  if (!whole.traits().living) {
    state_cards(page, area, zoom);
    return;
  }

  const life::BlockRule& rule = whole.living();
  std::array cards = cards_for(page.words, rule, page.canvas.palette());
  if (whole.traits().states.back().is_fading)
    cards.back().text = page.words.fill("rules.death_fades", {{"count", whole.states() - 2}});
  if (whole.traits().has_marks) cards.back().text.append(" ").append(page.words["rules.death_marks"]);
  const bool side_by_side = area.h < 200;
  const float gap = side_by_side ? theme::gap : 10;
  const float size = ((side_by_side ? area.w : area.h) - 2 * gap) / 3;
  const analysis::Explanation prospect = page.lab.prospect().value_or(analysis::Explanation{});
  const std::array applies{prospect.fate == analysis::Fate::born, prospect.fate == analysis::Fate::survives,
                           prospect.dies()};
  for (std::size_t index = 0; const RuleCard& card : cards) {
    const float lit = page.ui.ease(card.title, applies.at(index++), theme::hover_time);
    rule_card(page.canvas, side_by_side ? ui::cut_left(area, size, gap) : ui::cut_top(area, size, gap), card,
              rule.neighbors(), lit, zoom);
  }
}

}  // namespace vivarium::screens
