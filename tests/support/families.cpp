#include "support/families.h"

#include <fmt/ranges.h>

#include "engine/formats/rules/rule_file.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using Around = DefinedRule::Around;

int number_between(int least, int most) { return static_cast<int>(between(least, most)); }

life::Block block_where(const Around& at, const std::function<bool(int)>& is_set) {
  life::Block block = 0;
  for (int index = 0; index < 9; ++index) block = 2 * block + (is_set(at(index % 3 - 1, index / 3 - 1)) ? 1 : 0);
  return block;
}

DefinedRule defined(const std::string& text, std::function<int(const Around&)> next) {
  return {text, std::move(next),
          text.starts_with('@') ? formats::parse_rule_file(text, "test") : life::Rule::parse(text)};
}

struct PlainTransition {
  std::vector<std::vector<int>> inputs;
  int output = 0;
};

// The ring is tried in each arrangement that the symmetry allows.
bool fits_somehow(const PlainTransition& transition, std::vector<int> cells, const std::string& symmetry) {
  const auto fits = [&] {
    return std::ranges::equal(cells, transition.inputs,
                              [](int state, const auto& set) { return std::ranges::count(set, state) > 0; });
  };
  const auto ring = std::span(cells).subspan(1);
  if (symmetry == "permute") {
    for (std::ranges::sort(ring); !fits();) {
      if (!std::ranges::next_permutation(ring).found) return false;
    }
    return true;
  }
  const int turns = symmetry.starts_with("rotate") ? symmetry[6] - '0' : 1;
  for (int way = 0; way < (symmetry.find("reflect") != std::string::npos ? 2 : 1) * turns; ++way) {
    if (way == turns) std::ranges::reverse(ring.subspan(ring.size() > 2 ? 1 : 0));
    if (fits()) return true;
    std::ranges::rotate(ring, ring.begin() + std::ssize(ring) / turns);
  }
  return false;
}

}  // namespace

DefinedRule any_generations_rule() {
  const life::BlockRule living = any_rule().living();
  const int states = *rc::gen::element(3, 4, 5, 6, 21, 256);
  return defined(fmt::format("{}/{}", living.name(), states), [=](const Around& at) {
    if (at(0, 0) <= 1 && living.lives(block_where(at, [](int state) { return state == 1; }))) return 1;
    return at(0, 0) == 0 ? 0 : (at(0, 0) + 1) % states;
  });
}

DefinedRule any_history_rule() {
  const life::BlockRule living = any_rule().living();
  return defined(living.name() + "History", [=](const Around& at) {
    const int cell = at(0, 0);
    const bool is_blocked =
        cell % 2 == 1 && (block_where(at, [](int state) { return state == 6; }) & living.neighbors()) != 0;
    const bool lives = !is_blocked && living.lives(block_where(at, [](int state) { return state % 2 == 1; }));
    return (lives ? std::array{1, 1, 1, 3, 3, 5, 6} : std::array{0, 2, 2, 4, 4, 4, 6})
        .at(static_cast<std::size_t>(cell));
  });
}

DefinedRule any_wide_rule() {
  const int range = *rc::gen::element(1, 2, 3, 5, 7, 8);
  const char shape = *rc::gen::element('M', 'N', 'C');
  const int states = *rc::gen::element(2, 2, 3, 12);
  const int itself = number_between(0, 1);
  const int size = 2 * range * (range + 1);
  const std::array limits{number_between(0, size / 3), number_between(size / 3, size), number_between(1, size / 3 + 1),
                          number_between(size / 3, size)};
  const auto text = fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", range, states, itself, limits[0], limits[1],
                                limits[2], limits[3], shape);
  const auto is_inside = [=](int x, int y) {
    return shape == 'M' || (shape == 'N' ? std::abs(x) + std::abs(y) <= range : std::hypot(x, y) < range + 0.5);
  };
  return defined(text, [=](const Around& at) {
    int count = itself == 0 && at(0, 0) == 1 ? -1 : 0;
    for (int y = -range; y <= range; ++y) {
      for (int x = -range; x <= range; ++x) {
        count += is_inside(x, y) && at(x, y) == 1 ? 1 : 0;
      }
    }
    if (at(0, 0) == 0) return count >= limits[2] && count <= limits[3] ? 1 : 0;
    return at(0, 0) == 1 && count >= limits[0] && count <= limits[1] ? 1 : (at(0, 0) + 1) % states;
  });
}

DefinedRule any_transition_table() {
  using Ways = std::vector<life::Cell>;
  const std::vector<std::tuple<std::string, Ways, std::vector<std::string>>> kinds{
      {"Moore",
       {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
       {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"}},
      {"vonNeumann",
       {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}},
       {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
      {"hexagonal",
       {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
       {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect"}},
      {"oneDimensional", {{0, 0}, {-1, 0}, {1, 0}}, {"none", "reflect", "permute"}}};
  const auto& kind = kinds.at(static_cast<std::size_t>(between(0, 3)));
  const Ways ways = std::get<Ways>(kind);
  const std::string symmetry = *rc::gen::elementOf(std::get<2>(kind));
  const int states = number_between(3, 4);
  std::string variables;
  std::string lines = fmt::format("{}\n", fmt::join(std::vector(ways.size() + 1, 0), ","));
  std::vector<PlainTransition> transitions{{std::vector(ways.size(), std::vector{0})}};
  for (int number = 0; number < 12; ++number) {
    PlainTransition& transition = transitions.emplace_back(PlainTransition{.output = number_between(0, states - 1)});
    for (std::size_t place = 0; place < ways.size(); ++place) {
      std::vector<int>& set = transition.inputs.emplace_back(1, number_between(0, states - 1));
      for (int state = 0; state < states; ++state) {
        if (state != set.front() && between(0, 2) > 0) set.push_back(state);
      }
      variables += fmt::format("var v{}_{}={{{}}}\n", number, place, fmt::join(set, ","));
      lines += fmt::format("v{}_{},", number, place);
    }
    lines += fmt::format("{}\n", transition.output);
  }
  const auto text = fmt::format("@RULE Random\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n{}{}", states,
                                std::get<0>(kind), symmetry, variables, lines);
  return defined(text, [=](const Around& at) {
    std::vector<int> cells(ways.size());
    std::ranges::transform(ways, cells.begin(), [&](life::Cell way) { return at(way.x, way.y); });
    const auto first = std::ranges::find_if(
        transitions, [&](const PlainTransition& one) { return fits_somehow(one, cells, symmetry); });
    return first == transitions.end() ? cells.front() : first->output;
  });
}

DefinedRule any_sentence_rule() {
  std::string text = "@RULE Random\n@SENTENCES\nstates: s0, s1, s2, s3\n";
  std::vector<std::array<int, 5>> sentences;
  for (int number = 0; number < 7; ++number) {
    const int from = number_between(0, 3);
    const int least = number_between(from == 0 ? 1 : 0, 3);
    const auto& [cell, counted, low, high, to] = sentences.emplace_back(
        std::array{from, number_between(from == 0 ? 1 : 0, 3), least, number_between(least, 8), number_between(0, 3)});
    text += fmt::format("s{} next to {} to {} s{} becomes s{}\n", cell, low, high, counted, to);
  }
  return defined(text, [=](const Around& at) {
    for (const auto& [cell, counted, low, high, to] : sentences) {
      const int count = std::popcount(block_where(at, [wanted = counted](int state) { return state == wanted; }) &
                                      life::neighborhood::moore);
      if (at(0, 0) == cell && count >= low && count <= high) return to;
    }
    return at(0, 0);
  });
}

life::Tree any_cells(const life::Rule& rule, life::Box area) {
  life::Random random(static_cast<std::uint64_t>(between(0, 1 << 30)));
  life::TreeBuilder cells;
  for (life::Coord index = 0; index < area.width * area.height; ++index) {
    const auto state =
        static_cast<life::State>(random() % (random() % 3 == 0 ? static_cast<unsigned>(rule.states()) : 2U));
    if (state != 0) cells.add({area.x + index % area.width, area.y + index / area.width, 1, state});
  }
  return cells.finish();
}

}  // namespace vivarium::tests
