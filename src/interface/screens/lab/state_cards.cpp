// The rule cards of a rule that no 3x3 block of live cells explains: its clauses, or for a table its states.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

struct StateCard {
  life::State from = 0;
  std::optional<life::State> to;
  std::string title;
  std::string text;
  std::optional<std::size_t> clause;
};

std::vector<StateCard> state_cards_for(const Words& words, const life::Rule& rule) {
  std::vector<StateCard> cards;
  for (std::size_t index = 0; index < rule.traits().clauses.size(); ++index) {
    const life::Clause& clause = rule.traits().clauses[index];
    if (clause.counted && (clause.least > rule.most_neighbors() || clause.most < std::max(clause.least, 0))) continue;
    const bool is_last_resort = std::ranges::count(cards, clause.from, &StateCard::from) > 0;
    std::string text = words[is_last_resort ? "rules.otherwise" : "rules.always"];
    if (clause.counted)
      text = words.fill("rules.next_to", {{"counts", counts_text(words, clause, rule.most_neighbors())},
                                          {"state", state_name(words, rule, *clause.counted)}});
    if (clause.chance < 1 && !clause.counted) text.clear();
    if (clause.chance < 1) text.append(clause.counted ? " · " : "").append(chance_text(words, clause.chance));
    cards.push_back({clause.from, clause.to,
                     fmt::format("{} → {}", state_title(words, rule, clause.from), state_name(words, rule, clause.to)),
                     text, index});
  }
  for (int number = 1; rule.traits().clauses.empty() && number < rule.states(); ++number) {
    const auto state = static_cast<life::State>(number);
    cards.push_back({.from = state, .title = state_title(words, rule, state)});
  }
  return cards;
}

void state_card(const Page& page, Rect area, const StateCard& card, std::span<const ui::Color> colors, float lit,
                float zoom) {
  ui::Canvas& canvas = page.canvas;
  const ui::Color accent = canvas.palette().live;
  canvas.box(area, {mix(theme::inset_card.fill, accent.faded(0.12F), lit), mix(theme::inset_card.border, accent, lit),
                    10, 1 + lit / 2});
  Rect rest = area.inset(12 * zoom, 0);
  const float side = 17 * zoom;
  for (const auto state : {std::optional(card.from), card.to}) {
    if (state) swatch(canvas, Rect::around(ui::cut_left(rest, side, 5 * zoom).center(), side, side), colors[*state]);
  }
  ui::cut_left(rest, 7 * zoom);
  rest = Rect::around(rest.center(), rest.w,
                      card.text.empty() ? 20 * zoom : std::max(38 * zoom, page.is_phone ? area.h - 10 : 0));
  canvas.text(ui::cut_top(rest, 20 * zoom), card.title, theme::strong.sized(15 * zoom));
  if (!card.text.empty())
    text_block(page, rest, card.text, theme::caption.sized(14 * zoom).in(zoom > 1 ? theme::text : theme::muted));
}

constexpr float state_card_gap = 5;

base::Point least_card(const Page& page, float zoom) {
  const bool is_table = page.lab.board().rule().traits().clauses.empty();
  return (is_table ? base::Point{page.is_phone ? 240.F : 170.F, 30} : base::Point{300, page.is_phone ? 72.F : 46.F}) *
         zoom;
}

std::size_t cards_fitting(float room, float each) {
  return std::max<std::size_t>(static_cast<std::size_t>(std::max(room + state_card_gap, 0.F) / (each + state_card_gap)),
                               1);
}

}  // namespace

float state_cards_height(const Page& page, float width, float zoom) {
  const life::Rule& rule = page.lab.board().rule();
  const base::Point card = least_card(page, zoom);
  const std::size_t columns = cards_fitting(width, card.x);
  const std::size_t rows = (state_cards_for(page.words, rule).size() + columns - 1) / columns;
  return static_cast<float>(rows) * (card.y + state_card_gap) + (page.is_phone ? 120 : 60 * zoom);
}

// As many as fit, and always the one that the lens points at.
void state_cards(const Page& page, Rect area, float zoom) {
  constexpr float gap = state_card_gap;
  const life::Rule& rule = page.lab.board().rule();
  const bool is_table = rule.traits().clauses.empty();
  if (is_table && area.h > 100 * zoom)
    text_block(page, ui::cut_top(area, page.is_phone ? 44 : 18 * zoom, 8), page.words["rules.table"],
               theme::caption.sized(15 * zoom));
  const std::vector<StateCard> cards = state_cards_for(page.words, rule);
  const base::Point least = least_card(page, zoom);
  const std::size_t columns = std::min(cards_fitting(area.w, least.x), cards.size());
  const bool has_more = columns * cards_fitting(area.h, least.y) < cards.size();
  const Rect count_line = has_more ? ui::cut_bottom(area, 18 * zoom) : Rect{};
  const std::size_t rows = std::min(cards_fitting(area.h, least.y), (cards.size() + columns - 1) / columns);
  const std::size_t shown = std::min(columns * rows, cards.size());
  if (has_more)
    page.canvas.text(count_line, fmt::format("+{}", cards.size() - shown), theme::caption.sized(14 * zoom),
                     ui::Align::right);

  std::optional<std::size_t> chosen;
  if (const auto why = page.lab.prospect()) {
    const auto found = is_table ? std::ranges::find(cards, why->state, &StateCard::from)
                                : std::ranges::find(cards, why->clause, &StateCard::clause);
    if (found != cards.end()) chosen = found - cards.begin();
  }
  const std::size_t first = std::max(chosen.value_or(0) + 1, shown) - shown;
  const std::vector<ui::Color> colors = swatch_colors(rule, page.canvas.palette());
  const float width = (area.w + gap) / static_cast<float>(columns);
  const float height = std::min((area.h + gap) / static_cast<float>(rows), (is_table ? 46.F : 76.F) * zoom);
  for (std::size_t index = 0; index < shown; ++index) {
    const std::size_t row = index / columns;
    const Rect place{area.x + width * static_cast<float>(index % columns), area.y + height * static_cast<float>(row),
                     width - gap, height - gap};
    const float lit =
        page.ui.ease(fmt::format("rule card {}", first + index), chosen == first + index, theme::hover_time);
    state_card(page, place, cards[first + index], colors, lit, zoom);
  }
}

}  // namespace vivarium::screens
