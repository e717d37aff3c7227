#include "interface/screens/states.h"

#include <utf8.h>

#include "engine/formats/rules/rule_text.h"
#include "exhibit/board/state_colors.h"

namespace vivarium::screens {

std::string rule_title(const Words& words, const life::Rule& rule) {
  const auto& all = formats::named_rules();
  const auto named = std::ranges::find(all, rule, &formats::NamedRule::rule);
  return named == all.end() ? rule.short_name() : words[fmt::format("named_rule.{}.name", named->id)];
}

std::string state_name(const Words& words, const life::Rule& rule, life::State state) {
  const std::string& name = rule.traits().states.at(state).name;
  if (name.empty())
    return state == life::dead ? words["state.empty"] : words.fill("states.numbered", {{"number", int{state}}});
  return state_word(words, name);
}

std::string state_title(const Words& words, const life::Rule& rule, life::State state) {
  const std::string name = state_name(words, rule, state);
  auto rest = name.begin();
  utf8::next(rest, name.end());
  return words.uppercase({name.begin(), rest}).append(rest, name.end());
}

std::string counts_text(const Words& words, const life::Clause& clause, int most) {
  const int least = std::max(clause.least, 0);
  if (least == clause.most) return words.fill("rules.exactly", {{"count", least}});
  if (clause.most >= most) return words.fill("rules.at_least", {{"count", least}});
  if (least + 1 == clause.most) return words.fill("rules.either", {{"others", least}, {"last", clause.most}});
  return words.fill("rules.range", {{"least", least}, {"most", clause.most}});
}

std::string chance_text(const Words& words, double chance) {
  return words.fill("states.chance", {{"percent", words.fraction(100 * chance, 4)}});
}

std::vector<ui::Color> swatch_colors(const life::Rule& rule, const ui::Palette& palette) {
  std::vector<ui::Color> colors = exhibit::state_colors(rule);
  colors.resize(static_cast<std::size_t>(rule.states()), palette.live);
  colors.front() = {};
  return colors;
}

void swatch(ui::Canvas& canvas, Rect area, ui::Color color) {
  canvas.box(area, {color, theme::mist.faded(0.3F), area.w * 0.22F, 1});
}

}  // namespace vivarium::screens
