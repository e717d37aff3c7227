// @SENTENCES: "A tree next to 1 or more fires becomes fire, with a chance of 55%."
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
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
  return word == name + "s" || word == name + "es" ||
         (name.ends_with('y') && word == name.substr(0, name.size() - 1) + "ies");
}

// From the least to the most.
std::pair<int, int> take_counts(std::string_view& text) {
  const std::string_view whole = text;
  const auto count = [&] {
    return static_cast<int>(take_number(text, {.key = "bad_neighbor_count"}, 0, all_neighbors));
  };
  if (take_phrase(text, "no")) return {0, 0};
  if (take_phrase(text, "a") || take_phrase(text, "an") || take_phrase(text, "any")) return {1, all_neighbors};
  if (take_phrase(text, "at least")) return {count(), all_neighbors};
  if (take_phrase(text, "at most")) return {0, count()};
  take_phrase(text, "exactly");
  const int first = count();
  if (take_phrase(text, "or more")) return {first, all_neighbors};
  if (take_phrase(text, "or fewer") || take_phrase(text, "or less")) return {0, first};
  const bool is_either = take_phrase(text, "or");
  const int last = is_either || take_phrase(text, "to") || take(text, "-") ? count() : first;
  if (last < first || (is_either && last != first + 1)) throw base::Error("bad_counts", {{"text", excerpt(whole, 40)}});
  return {first, last};
}

double chance_of(std::string_view text) {
  double percent = 0;
  const std::string number = absl::StrReplaceAll(std::string(trimmed(text.substr(0, text.size() - 1))), {{",", "."}});
  if (!text.ends_with('%') || !absl::SimpleAtod(number, &percent) || !(percent >= 0 && percent <= 100))
    throw base::Error("bad_chance", {{"text", excerpt(text, 30)}});
  return percent / 100;
}

class SentenceSection final : public RuleSection {
 public:
  void read(std::string_view line) override {
    const std::vector<std::string> words =
        absl::StrSplit(lowercase(printable(line)), absl::ByAnyChar(" \t"), absl::SkipEmpty());
    const std::string plain =
        absl::StrReplaceAll(absl::StrJoin(words, " ") + ' ', {{". ", ";"}, {", with ", " with "}});
    for (const std::string& part : std::vector<std::string>(absl::StrSplit(plain, ';', absl::SkipWhitespace()))) {
      std::string_view text = trimmed(part);
      if (take(text, "states:")) {
        read_states(text);
      } else if (take(text, "seed:")) {
        if (!absl::SimpleAtoi(std::string(text), &seed_)) refuse_line(part);
      } else if (take(text, "draw:")) {
        pen_ = state_named(text, false);
      } else {
        read_sentence(text);
      }
    }
  }

  std::vector<life::StateInfo> states() const override {
    if (clauses_.empty() || states_.size() < 2) throw base::Error("bad_sentence", {{"text", ""}});
    return states_;
  }

  life::Rule finish(life::Traits traits) override {
    for (const auto& [index, name] : counted_) clauses_[index].counted = state_named(name, false);
    traits.clauses = clauses_;
    traits.seed = seed_;
    traits.pen = std::max<life::State>(pen_, 1);
    return sentence_rule(std::move(traits));
  }

 private:
  void read_states(std::string_view list) {
    if (is_listed_ || !clauses_.empty()) refuse_line(list);
    states_.clear();
    for (const std::string& name :
         std::vector<std::string>(absl::StrSplit(std::string(list), ',', absl::SkipWhitespace()))) {
      const std::size_t before = states_.size();
      if (state_named(trimmed(name), true) != before) refuse_line(name);
    }
    is_listed_ = true;
  }

  // Without a list, each new name is a new state.
  life::State state_named(std::string_view text, bool may_be_new) {
    const std::string name(without_article(text));
    auto state = std::ranges::find(states_, name, &life::StateInfo::name);
    if (state == states_.end())
      state = std::ranges::find_if(states_, [&](const life::StateInfo& one) { return is_plural_of(name, one.name); });
    if (state != states_.end()) return static_cast<life::State>(state - states_.begin());
    if (is_listed_ || !may_be_new || name.empty() || name.size() > 40 || states_.size() == life::max_states) {
      std::string names;
      for (const life::StateInfo& one : states_) names.append(names.empty() ? "" : ", ").append(one.name);
      throw base::Error("rule_choice", {{"text", excerpt(name, 40)}, {"choices", excerpt(names, 120)}});
    }
    states_.push_back({name});
    return static_cast<life::State>(states_.size() - 1);
  }

  void read_sentence(std::string_view text) {
    const std::string_view whole = text;
    const auto chance = take_after(text, "with a chance of");
    const auto result = take_after(text, "becomes");
    auto condition = take_after(text, "next to");
    // These would pass for parts of a name.
    const auto has_more = [](std::string_view part) {
      return std::ranges::any_of(std::array{"and", "or", "with", "if", "when", "near", "next", "chance", "becomes"},
                                 [&](const char* word) { return take_after(part, word).has_value(); }) ||
             part.find_first_of(",%") != npos;
    };
    if (!result || has_more(*result) || has_more(text))
      throw base::Error("bad_sentence", {{"text", excerpt(whole, 80)}});
    if (clauses_.size() == most_sentences) throw base::Error("large_table", {{"most", most_sentences}});
    life::Clause clause{
        .from = state_named(text, true), .to = state_named(*result, true), .chance = chance ? chance_of(*chance) : 1};
    if (condition) {
      std::tie(clause.least, clause.most) = take_counts(*condition);
      if (is_listed_) state_named(*condition, false);  // to refuse it at its own line
      counted_.emplace_back(clauses_.size(), *condition);
    }
    clauses_.push_back(clause);
  }

  std::vector<life::StateInfo> states_{{"empty"}};
  bool is_listed_ = false;
  std::vector<life::Clause> clauses_;
  std::vector<std::pair<std::size_t, std::string>> counted_;  // for a clause, a name that may only come later
  std::uint64_t seed_ = 0;
  life::State pen_ = 1;
};

}  // namespace

std::unique_ptr<RuleSection> sentence_section() { return std::make_unique<SentenceSection>(); }

}  // namespace vivarium::formats
