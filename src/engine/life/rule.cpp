#include "engine/life/rule.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "base/error.h"
#include "engine/life/families/families.h"

namespace vivarium::life {

State Family::next(const State* cell, Coord stride) const {
  State result = 0;
  step({cell, stride, &result, 1, {0, 0, 1, 1}});
  return result;
}

Rule::Rule() {
  static const Rule usual{BlockRule()};
  *this = usual;
}

Rule::Rule(const BlockRule& rule) : Rule(rule.lives(0) ? inverted_rule(rule) : fading_rule(rule, 2)) {}

std::optional<Rule> Rule::from_notation(std::string_view text) {
  if (const auto plain = BlockRule::parse(text)) return *plain;
  std::string tight(text);
  std::erase_if(tight, absl::ascii_isspace);
  for (const auto read : {read_marking_rule, read_wide_rule, read_fading_rule}) {
    if (auto rule = read(tight)) return rule;
  }
  return std::nullopt;
}

Rule Rule::parse(std::string_view text) {
  if (auto rule = from_notation(text)) return *rule;
  throw base::Error("bad_rule", {{"rule", fmt::format("{:.60}", text)}});
}

std::string Rule::short_name() const {
  constexpr std::size_t longest = 36;
  constexpr std::size_t kept = 14;
  if (!traits().title.empty()) return traits().title;
  const std::string whole = is_plain() && name().starts_with("MAP") ? living().spoken_name() : name();
  return whole.size() > longest ? whole.substr(0, kept) + "…" : whole;
}

bool Rule::looks_at(Cell way) const {
  if (way == Cell{} || std::abs(way.y) > reach()) return false;
  if (std::abs(way.x) > traits().rows[static_cast<std::size_t>(way.y + reach())]) return false;
  return reach() > 1 || (traits().neighbors & block_bit(way)) != 0;
}

int Rule::most_neighbors() const {
  if (reach() == 1) return std::popcount(traits().neighbors);
  int count = -1;
  for (const int side : traits().rows) count += 2 * side + 1;
  return count;
}

Rule Rule::with_living(const BlockRule& living) const {
  if (traits().has_marks) return parse(living.name() + (name().ends_with("Super") ? "Super" : "History"));
  return states() > 2 ? fading_rule(living, states()) : Rule(living);
}

State Rule::adopt(State state, const Rule& from) const {
  if (family_ == from.family_ || state == dead) return state;
  const std::vector<StateInfo>& own = traits().states;
  const StateInfo& old = from.traits().states.at(state);
  if (traits().has_marks == from.traits().has_marks) {
    const auto has_its_name = [&](const StateInfo& one) { return one.name == old.name; };
    if (state < states() && own[state].is_fading == old.is_fading &&
        (old.name.empty() || own[state].name.empty() || has_its_name(own[state])))
      return state;
    const auto named = std::ranges::find_if(own, has_its_name);
    if (named != own.end() && !old.name.empty() && !old.is_fading) return static_cast<State>(named - own.begin());
  }
  return from.is_alive(state) ? 1 : 0;
}

}  // namespace vivarium::life
