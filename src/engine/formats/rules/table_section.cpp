// @TABLE: transitions with variables, which are written out here for each binding and each symmetry.
#include <absl/container/flat_hash_map.h>

#include <map>

#include "engine/formats/codecs.h"
#include "engine/formats/rules/sections.h"
#include "engine/life/families/families.h"

namespace vivarium::formats {
namespace {

constexpr std::size_t most_transitions = 1'000'000;
constexpr std::size_t most_transitions_times_states = 32'000'000;

using Transition = life::TransitionTable::Transition;
using Choices = std::vector<life::State>;

// The cell, and then its neighbors in a ring.
std::vector<life::Cell> places_of(std::string_view neighborhood) {
  const std::string name = lowercase(neighborhood);
  if (name == "moore") return {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
  if (name == "vonneumann") return {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  if (name == "hexagonal") return {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
  if (name == "onedimensional") return {{0, 0}, {-1, 0}, {1, 0}};
  throw base::Error("rule_choice",
                    {{"text", excerpt(neighborhood, 30)}, {"choices", "Moore, vonNeumann, hexagonal, oneDimensional"}});
}

// At commas and spaces, but not within braces.
std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (line = trimmed(line); !line.empty(); take(line, ",")) {
    const std::size_t end =
        line.starts_with('{') ? std::min(line.find('}'), line.size() - 1) + 1 : line.find_first_of(", \t");
    fields.push_back(line.substr(0, end));
    line = trimmed(line.substr(fields.back().size()));
  }
  return fields;
}

class TableSection final : public RuleSection {
 public:
  void read(std::string_view line) override {
    const auto is_setting = [&](std::string_view name) {
      std::string_view rest = line;
      if (!take(rest, name) || !(take(rest, ":") || take(rest, "="))) return false;
      if (!table_.transitions.empty() || !variables_.empty()) refuse_line(line);
      line = rest;
      return true;
    };
    if (is_setting("n_states") || is_setting("num_states")) {
      states_ = whole_number(line, "n_states", 2, life::max_states);
    } else if (is_setting("neighborhood") || is_setting("neighbourhood")) {
      table_.places = places_of(line);
    } else if (is_setting("symmetries")) {
      read_symmetries(line);
    } else if (std::string_view rest = line; lowercase(take_word(rest)) == "var") {
      read_variable(rest);
    } else {
      read_transition(line);
    }
  }

  std::vector<life::StateInfo> states() const override {
    check_settings();
    return std::vector<life::StateInfo>(static_cast<std::size_t>(states_));
  }

  life::Rule finish(life::Traits traits) override { return table_rule(std::move(traits), table_); }

 private:
  std::size_t ring() const { return table_.places.size() - 1; }

  void check_settings() const {
    if (states_ == 0) throw base::Error("rule_lacks", {{"name", "n_states"}});
    if (table_.places.empty()) throw base::Error("rule_lacks", {{"name", "neighborhood"}});
    if (ring() % turns_ != 0) throw base::Error("bad_symmetry", {{"turns", turns_}, {"neighbors", ring()}});
  }

  void read_symmetries(std::string_view text) {
    const std::string_view whole = text;
    permutes_ = take(text, "permute");
    turns_ = take(text, "rotate") ? static_cast<std::size_t>(take_number(text, {"rotate"}, 2, 8)) : 1;
    reflects_ = take(text, "reflect_horizontal") || take(text, "reflect");
    if (!text.empty() && lowercase(whole) != "none")
      throw base::Error("rule_choice",
                        {{"text", excerpt(whole, 30)},
                         {"choices", "none, rotateN, rotateNreflect, reflect_horizontal, reflect, permute"}});
  }

  // A state, a variable, or some of those in braces.
  Choices choices_of(std::string_view field) const {
    if (const auto variable = variables_.find(field); variable != variables_.end()) return variable->second;
    if (field.starts_with('{') && field.ends_with('}') && field.find('{', 1) == npos) {
      Choices all;
      for (const std::string_view part : fields_of(field.substr(1, field.size() - 2))) {
        for (const life::State state : choices_of(part)) {
          if (std::ranges::count(all, state) == 0) all.push_back(state);
        }
      }
      if (!all.empty()) return all;
    }
    if (field.find_first_not_of("0123456789") != npos || field.empty())
      throw base::Error("unknown_variable", {{"text", excerpt(field, 30)}});
    return {static_cast<life::State>(take_number(field, {.key = "bad_state"}, 0, states_ - 1))};
  }

  void read_variable(std::string_view text) {
    check_settings();
    const std::size_t equals = text.find('=');
    if (equals == npos || equals == 0) refuse_line(text);
    const std::string_view value = trimmed(text.substr(equals + 1));
    Choices choices = choices_of(value.starts_with('{') ? std::string(value) : fmt::format("{{{}}}", value));
    variables_[std::string(trimmed(text.substr(0, equals)))] = std::move(choices);
  }

  std::uint32_t set_of(const Choices& choices) {
    std::bitset<life::max_states> set;
    for (const life::State state : choices) set.set(state);
    const auto [entry, is_new] = sets_.try_emplace(set, table_.sets.size());
    if (is_new) table_.sets.push_back(set);
    return entry->second;
  }

  // A variable that comes twice stands for one state in both places. As in Golly, the first by name changes fastest.
  void read_transition(std::string_view line) {
    check_settings();
    std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() == 1 && states_ <= 10) {
      fields.clear();
      for (std::size_t at = 0; at < line.size(); ++at) fields.push_back(line.substr(at, 1));
    }
    if (fields.size() != ring() + 2)
      throw base::Error("rule_values", {{"needed", ring() + 2}, {"given", fields.size()}});
    std::vector<Choices> choices;
    std::map<std::string_view, std::size_t> bound;  // each with the present one of its choices
    Transition transition{.number = ++count_};
    for (const std::string_view field : fields) {
      choices.push_back(choices_of(field));
      if (choices.size() <= ring() + 1) transition.inputs.at(choices.size() - 1) = set_of(choices.back());
      if (variables_.contains(field) && std::ranges::count(fields, field) > 1) bound[field] = 0;
    }
    if (choices.back().size() > 1 && !bound.contains(fields.back()))
      throw base::Error("unbound_output", {{"text", excerpt(fields.back(), 30)}});
    const auto turn_over = [&](auto& entry) {
      return (entry.second = (entry.second + 1) % variables_.find(entry.first)->second.size()) == 0;
    };
    do {
      transition.output = choices.back()[bound.contains(fields.back()) ? bound[fields.back()] : 0];
      for (std::size_t place = 0; place <= ring(); ++place) {
        if (bound.contains(fields[place])) transition.inputs.at(place) = set_of({choices[place][bound[fields[place]]]});
      }
      add_symmetries(transition);
    } while (!std::ranges::all_of(bound, turn_over));
  }

  void add_symmetries(Transition transition) {
    const auto neighbors = std::span(transition.inputs).subspan(1, ring());
    if (permutes_) {
      std::ranges::sort(neighbors);
      do add(transition);
      while (std::ranges::next_permutation(neighbors).found);
      return;
    }
    const std::size_t first = table_.transitions.size();
    for (std::size_t way = 0; way < (reflects_ ? 2 : 1) * turns_; ++way) {
      if (way == turns_) std::ranges::reverse(neighbors.subspan(ring() == 2 ? 0 : 1));
      if (std::ranges::count(std::span(table_.transitions).subspan(first), transition.inputs, &Transition::inputs) == 0)
        add(transition);
      std::ranges::rotate(neighbors, neighbors.begin() + static_cast<std::ptrdiff_t>(ring() / turns_));
    }
  }

  void add(const Transition& transition) {
    const std::size_t most =
        std::min(most_transitions, most_transitions_times_states / static_cast<std::size_t>(states_));
    if (table_.transitions.size() == most) throw base::Error("large_table", {{"most", most}});
    table_.transitions.push_back(transition);
  }

  int states_ = 0;
  std::size_t turns_ = 1;
  bool reflects_ = false;
  bool permutes_ = false;
  int count_ = 0;  // of the transitions as they are written
  std::map<std::string, Choices, std::less<>> variables_;
  absl::flat_hash_map<std::bitset<life::max_states>, std::uint32_t> sets_;
  life::TransitionTable table_;
};

}  // namespace

std::unique_ptr<RuleSection> table_section() { return std::make_unique<TableSection>(); }

}  // namespace vivarium::formats
