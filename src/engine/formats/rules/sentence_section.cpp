// @SENTENCES: "A tree next to 1 or more fires becomes fire, with a chance of 55%."
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <cmath>
#include <cstring>
#include <utility>

#include "engine/formats/codecs.h"
#include "engine/formats/rules/sections.h"
#include "engine/life/families/families.h"

namespace vivarium::formats {
namespace {

constexpr std::size_t most_sentences = 256;
constexpr int all_neighbors = 8;

// Removes these whole words, if the text starts with them.
bool take_phrase(std::string_view& text, std::string_view phrase) {
  const bool is_there = text.starts_with(phrase) && (text.size() == phrase.size() || text[phrase.size()] == ' ');
  if (is_there) text = trimmed(text.substr(phrase.size()));
  return is_there;
}

// Removes what comes after those words, and them, and gives it.
std::optional<std::string_view> take_after(std::string_view& text, std::string_view phrase) {
  const std::size_t at = text.find(fmt::format(" {} ", phrase));
  if (at == npos) return std::nullopt;
  return trimmed(std::exchange(text, text.substr(0, at)).substr(at + phrase.size() + 2));
}

std::string_view without_article(std::string_view name) {
  for (const std::string_view article : {"a", "an", "the"}) {
    if (name != article && take_phrase(name, article)) break;
  }
  for (const std::string_view ending : {" cell", " cells", " neighbor", " neighbors", " neighbour", " neighbours"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return name;
}

bool is_plural_of(std::string_view word, const std::string& name) {
  const std::string stem = name.substr(0, name.size() - 1);
  return word == name + "s" || word == name + "es" || (name.ends_with('y') && word == stem + "ies") ||
         (name.ends_with('f') && word == stem + "ves");
}

std::optional<int> take_count(std::string_view& text) {
  constexpr std::array words{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight"};
  for (std::size_t count = 0; count < words.size(); ++count) {
    if (take_phrase(text, words.at(count))) return static_cast<int>(count);
  }
  if (text.empty() || !absl::ascii_isdigit(static_cast<unsigned char>(text.front()))) return std::nullopt;
  return static_cast<int>(take_number(text, {.key = "bad_neighbor_count"}, 0, all_neighbors));
}

// From the least to the most.
std::pair<int, int> take_counts(std::string_view& text) {
  const base::Message refusal{"bad_counts", {{"text", excerpt(text, 40)}}};
  const auto count = [&] {
    if (const auto number = take_count(text)) return *number;
    throw base::Error(refusal);
  };
  const auto range = [&](int least, int most) {
    if (most < least || text.starts_with(',')) throw base::Error(refusal);
    return std::pair{least, most};
  };
  if (take_phrase(text, "no")) return {0, 0};
  if (take_phrase(text, "at least")) return range(count(), all_neighbors);
  if (take_phrase(text, "at most")) return range(0, count());
  if (take_phrase(text, "more than")) return range(count() + 1, all_neighbors);
  if (take_phrase(text, "fewer than") || take_phrase(text, "less than")) return range(0, count() - 1);
  const std::optional<int> first = take_phrase(text, "exactly") ? count() : take_count(text);
  if (!first) {
    take_phrase(text, "any");
    return {1, all_neighbors};
  }
  if (take_phrase(text, "or more")) return {*first, all_neighbors};
  if (take_phrase(text, "or fewer") || take_phrase(text, "or less")) return {0, *first};
  const bool is_either = take_phrase(text, "or");
  const int last = is_either || take_phrase(text, "to") || take(text, "-") ? count() : *first;
  if (is_either && last != *first + 1) throw base::Error(refusal);
  return range(*first, last);
}

double chance_of(std::string_view text) {
  double percent = 0;
  const std::string number = absl::StrReplaceAll(std::string(trimmed(text.substr(0, text.size() - 1))), {{",", "."}});
  if (!text.ends_with('%') || !absl::SimpleAtod(number, &percent) || !std::isfinite(percent) || percent < 0 ||
      percent > 100)
    throw base::Error("bad_chance", {{"text", excerpt(text, 30)}});
  return percent / 100;
}

// "With a chance of 55%", or "with a 55% chance".
double take_chance(std::string_view& text) {
  auto words = take_after(text, "with a");
  if (!words) words = take_after(text, "with an");
  if (!words) return 1;
  if (!take_phrase(*words, "chance of") && words->ends_with(" chance")) words->remove_suffix(std::strlen(" chance"));
  return chance_of(*words);
}

// In lowercase, with single spaces, without the mark of a list, and with a semicolon after each sentence.
std::string plain_words(std::string_view line) {
  const std::string spaced = absl::StrReplaceAll(lowercase(printable(line)), {{"\u00a0", " "}, {"•", "-"}});
  std::vector<std::string> words = absl::StrSplit(spaced, absl::ByAnyChar(" \t"), absl::SkipEmpty());
  if (!words.empty() && words.front().find_first_not_of("0123456789.)*-") == npos) words.erase(words.begin());
  return absl::StrReplaceAll(absl::StrJoin(words, " ") + ' ',
                             {{". ", ";"}, {", with ", " with "}, {" become ", " becomes "}});
}

// The states must be listed, or any stray or misspelled word would pass for one.
class SentenceSection final : public RuleSection {
 public:
  void read(std::string_view line) override {
    const std::vector<std::string> parts = absl::StrSplit(plain_words(line), ';', absl::SkipWhitespace());
    for (const std::string& part : parts) {
      std::string_view text = trimmed(part);
      const bool is_list = take(text, "states:");
      if (is_list != states_.empty()) throw base::Error("states_first");
      if (is_list) {
        read_states(text);
      } else if (take(text, "seed:")) {
        if (!absl::SimpleAtoi(std::string(text), &seed_)) refuse_line(part);
      } else if (take(text, "start:")) {
        read_start(text);
      } else if (take(text, "draw:")) {
        pen_ = state_named(text);
      } else {
        read_sentence(text);
      }
    }
  }

  std::vector<life::StateInfo> states() const override {
    if (clauses_.empty()) throw base::Error("bad_sentence", {{"text", ""}});
    return states_;
  }

  life::Rule finish(life::Traits traits) override {
    traits.clauses = clauses_;
    traits.seed = seed_;
    traits.pen = std::max<life::State>(pen_, 1);
    return sentence_rule(std::move(traits));
  }

 private:
  void read_states(std::string_view list) {
    const std::vector<std::string> names =
        absl::StrSplit(absl::StrReplaceAll(std::string(list), {{" and ", ","}}), ',', absl::SkipWhitespace());
    life::checked_number("states", std::ssize(names), 2, life::max_states);
    for (const std::string& written : names) {
      const std::string name(without_article(trimmed(written)));
      if (name.size() > longest_state_name) refuse_line(name);
      if (std::ranges::count(states_, name, &life::StateInfo::name) > 0 || (name == "empty" && !states_.empty()))
        throw base::Error("states_first");
      states_.push_back({name});
    }
  }

  // "90% trees, fire in the middle"
  void read_start(std::string_view list) {
    const std::vector<std::string> parts =
        absl::StrSplit(absl::StrReplaceAll(std::string(list), {{" and ", ","}}), ',', absl::SkipWhitespace());
    for (const std::string& part : parts) {
      constexpr std::string_view middle = " in the middle";
      std::string_view text = trimmed(part);
      if (text.ends_with(middle)) {
        states_.at(state_named(text.substr(0, text.size() - middle.size()))).starts_as_spot = true;
        continue;
      }
      const auto percent = static_cast<int>(take_number(text, {"start"}, 0, 100));
      if (!take(text, "%")) refuse_line(part);
      states_.at(state_named(trimmed(text))).start_percent = percent;
    }
  }

  life::State state_named(std::string_view text) const {
    const std::string name(without_article(text));
    auto state = std::ranges::find(states_, name, &life::StateInfo::name);
    if (state == states_.end()) {
      state = std::ranges::find_if(states_, [&](const life::StateInfo& one) {
        return is_plural_of(name, one.name) || is_plural_of(one.name, name);
      });
    }
    if (state != states_.end()) return static_cast<life::State>(state - states_.begin());
    std::string names;
    for (const life::StateInfo& one : states_) names.append(names.empty() ? "" : ", ").append(one.name);
    throw base::Error("rule_choice", {{"text", excerpt(name, 40)}, {"choices", excerpt(names, 120)}});
  }

  void read_sentence(std::string_view text) {
    const std::string_view whole = text;
    const double chance = take_chance(text);
    const auto result = take_after(text, "becomes");
    auto condition = take_after(text, "next to");
    if (!result) throw base::Error("bad_sentence", {{"text", excerpt(whole, 80)}});
    if (clauses_.size() == most_sentences) throw base::Error("large_table", {{"most", most_sentences}});
    life::Clause clause{.from = state_named(text), .to = state_named(*result), .chance = chance};
    if (condition) {
      std::tie(clause.least, clause.most) = take_counts(*condition);
      clause.counted = state_named(*condition);
    }
    clauses_.push_back(clause);
  }

  std::vector<life::StateInfo> states_;
  std::vector<life::Clause> clauses_;
  std::uint64_t seed_ = 0;
  life::State pen_ = 1;
};

}  // namespace

std::unique_ptr<RuleSection> sentence_section() { return std::make_unique<SentenceSection>(); }

}  // namespace vivarium::formats
