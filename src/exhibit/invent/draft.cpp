#include "exhibit/invent/draft.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <cmath>
#include "base/assets.h"
#include "engine/formats/rules/rule_file.h"
#include "engine/formats/rules/sentence_writer.h"

namespace vivarium::exhibit {

Draft starter(std::string_view id, const Words& words) {
  const std::string path = fmt::format("content/starters/{}.rule", id);
  Draft draft = draft_of(formats::parse_rule_file(base::assets::get(path), path)).value();
  draft.title = words[fmt::format("starter.{}", id == "nothing" ? "untitled" : id)];
  return draft;
}

std::optional<Draft> draft_of(const life::Rule& rule) {
  const life::Traits& traits = rule.traits();
  if (!formats::is_in_sentences(rule) || traits.states.size() > most_own_states + 1 ||
      traits.clauses.size() > most_own_sentences)
    return std::nullopt;
  Draft draft{.title = plain_name(rule.short_name(), 30),
              .states = traits.states,
              .clauses = traits.clauses,
              .seed = traits.seed};
  if (draft.clauses == std::vector{life::Clause{}}) draft.clauses.clear();
  draft.states.front() = {"empty"};
  for (std::size_t state = 1; state < draft.states.size(); ++state) {
    life::StateInfo& info = draft.states[state];
    info.name = plain_name(info.name, 16);
    if (info.name.empty()) info.name = paints.at(state - 1).name;
    info.color = info.color.value_or(paints.at(state - 1).rgb);
  }
  const auto is_at_the_start = [](const life::StateInfo& state) {
    return state.start_percent > 0 || state.starts_as_spot;
  };
  if (traits.title.empty() && std::ranges::none_of(draft.states, is_at_the_start)) draft.states[1].start_percent = 50;
  return draft;
}

// A finger draws with the state that the spot has.
life::Rule rule_of(Draft draft) {
  const auto spot = std::ranges::find_if(draft.states, &life::StateInfo::starts_as_spot);
  draft.pen = spot == draft.states.end() ? life::live : static_cast<life::State>(spot - draft.states.begin());
  return formats::rule_of_sentences(draft);
}

std::string plain_name(std::string_view typed, std::size_t most_letters) {
  constexpr std::size_t most_bytes = 39;
  std::string text = formats::printable(typed);
  std::erase_if(text, [](char c) { return std::string_view("#,;\"").find(c) != std::string_view::npos; });
  text = formats::trimmed(text);
  auto end = text.begin();
  for (auto next = end; most_letters-- > 0 && next != text.end(); end = next) {
    utf8::next(next, text.end());
    if (static_cast<std::size_t>(next - text.begin()) > most_bytes) break;
  }
  return std::string(formats::trimmed({text.begin(), end}));
}

void add_state(Draft& draft) {
  if (draft.states.size() > most_own_states) return;
  const Paint paint = std::ranges::min(paints, {}, [&](const Paint& one) {
    return 2 * std::ranges::count(draft.states, one.name, &life::StateInfo::name) +
           std::ranges::count(draft.states, one.rgb, &life::StateInfo::color);
  });
  draft.states.push_back({std::string(paint.name), paint.rgb});
}

void remove_state(Draft& draft, life::State state) {
  if (draft.states.size() <= 2) return;
  draft.states.erase(draft.states.begin() + state);
  std::erase_if(draft.clauses,
                [&](const life::Clause& one) { return one.from == state || one.to == state || one.counted == state; });
  const auto close_up = [state](life::State& later) { later = later > state ? later - 1 : later; };
  for (life::Clause& clause : draft.clauses) {
    close_up(clause.from);
    close_up(clause.to);
    if (clause.counted) close_up(*clause.counted);
  }
}

int share_of(const Draft& draft, std::size_t state) {
  int left = 100;
  for (const life::StateInfo& later : std::span(draft.states).subspan(state + 1)) left -= later.start_percent;
  return std::clamp(left, 0, draft.states[state].start_percent);
}

void set_share(Draft& draft, life::State state, int percent) {
  percent = draft.states.at(state).start_percent = std::clamp(percent, 0, 100);
  const auto later = std::span(draft.states).subspan(state + 1U);
  while (share_of(draft, state) < percent)
    --std::ranges::max_element(later, {}, &life::StateInfo::start_percent)->start_percent;
}

void switch_spot(Draft& draft, life::State state) {
  const bool had_it = draft.states.at(state).starts_as_spot;
  for (life::StateInfo& one : draft.states) one.starts_as_spot = false;
  draft.states[state].starts_as_spot = !had_it;
}

// The newest state spreads, which shows at once that something is happening.
void add_sentence(Draft& draft) {
  if (draft.clauses.size() == most_own_sentences) return;
  const auto last = static_cast<life::State>(draft.states.size() - 1);
  draft.clauses.push_back({static_cast<life::State>(last - 1), last, last, 1, all_eight, 0.1});
}

std::string numbers_of(const Draft& draft) {
  std::vector<double> numbers;
  for (const life::StateInfo& state : std::span(draft.states).subspan(1)) numbers.push_back(state.start_percent);
  for (const life::Clause& clause : draft.clauses)
    numbers.insert(numbers.end(),
                   {static_cast<double>(clause.least), static_cast<double>(clause.most), 100 * clause.chance});
  return fmt::format("{:.10g}", fmt::join(numbers, "_"));
}

Draft with_numbers(Draft draft, std::string_view numbers) {
  const std::vector<std::string> all = absl::StrSplit(std::string(numbers), '_');
  if (all.size() != draft.states.size() - 1 + 3 * draft.clauses.size()) throw base::Error("damaged_link");
  auto next = all.begin();
  const auto take = [&](int least, int most) {
    double number = 0;
    if (!absl::SimpleAtod(*next++, &number) || std::isnan(number) || number < least || number > most)
      throw base::Error("damaged_link");
    return number;
  };
  for (life::StateInfo& state : std::span(draft.states).subspan(1))
    state.start_percent = static_cast<int>(take(0, 100));
  for (life::Clause& clause : draft.clauses) {
    clause.least = static_cast<int>(take(0, all_eight));
    clause.most = static_cast<int>(take(clause.least, all_eight));
    clause.chance = take(0, 100) / 100;
  }
  return draft;
}

}  // namespace vivarium::exhibit
