// Plain rules, Generations, and rules with B0: all that a 3x3 block of live cells decides alone.
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include "base/error.h"
#include "engine/life/families/families.h"

namespace vivarium::life {
namespace {

constexpr auto is_first_state = [](State state) { return state == 1; };

class FadingFamily final : public Family {
 public:
  using Family::Family;

  void step(const Area& area) const override {
    const BlockRule living = traits.living.value();
    const std::size_t last = traits.states.size() - 1;
    step_blocks(area, is_first_state, [&](const State* cell, Block block) {
      const int faded = *cell == 0 || *cell == last ? 0 : *cell + 1;
      return static_cast<State>(*cell <= 1 && living.lives(block) ? 1 : faded);
    });
  }
};

// Empty space comes alive at once, and then stays so or blinks. As in Golly, whatever differs from it is what is kept.
class InvertedFamily final : public Family {
 public:
  using Family::Family;

  void step(const Area& area) const override {
    constexpr Block all = block_count - 1;
    const BlockRule living = traits.living.value();
    const bool is_lit = !traits.alternates || area.generation % 2 == 1;
    const bool will_be_lit = !traits.alternates || !is_lit;
    step_blocks(area, is_first_state, [&](const State* /*cell*/, Block block) {
      return static_cast<State>(living.lives(is_lit ? block ^ all : block) != will_be_lit);
    });
  }
};

// Survival comes first, and a letter for the neighborhood last.
std::string generations_name(const std::string& plain, int states) {
  if (plain.starts_with("MAP")) return fmt::format("{}/{}", plain, states);
  const std::size_t slash = plain.find('/');
  const std::size_t end = plain.find_last_not_of("HV") + 1;
  return fmt::format("{}/{}/{}{}", plain.substr(slash + 2, end - slash - 2), plain.substr(1, slash - 1), states,
                     plain.substr(end));
}

}  // namespace

std::vector<StateInfo> fading_states(int count) {
  std::vector<StateInfo> states(static_cast<std::size_t>(count), {.name = "fading", .is_fading = true});
  states[0] = {"empty"};
  states[1] = {"alive"};
  return states;
}

int checked_number(std::string_view name, std::int64_t number, int least, int most) {
  if (number < least || number > most)
    throw base::Error("bad_number", {{"name", name}, {"least", least}, {"most", most}});
  return static_cast<int>(number);
}

Rule fading_rule(const BlockRule& living, int states) {
  return Rule(std::make_shared<FadingFamily>(
      Traits{.name = states == 2 ? living.name() : generations_name(living.name(), states),
             .states = fading_states(states),
             .neighbors = living.neighbors(),
             .living = living,
             .is_plain = states == 2}));
}

Rule inverted_rule(const BlockRule& living) {
  return Rule(std::make_shared<InvertedFamily>(Traits{.name = living.name(),
                                                      .states = fading_states(2),
                                                      .neighbors = living.neighbors(),
                                                      .living = living,
                                                      .alternates = !living.lives(block_count - 1)}));
}

// 345/2/4, B2/S345/C4 with a C, a G or neither, and Catagolue's g4b2s345.
std::optional<Rule> read_fading_rule(std::string_view text) {
  const bool count_comes_first = text.starts_with('g') || text.starts_with('G');
  const std::size_t cut = count_comes_first ? text.find_first_of("bBsS") : text.rfind('/');
  if (cut == std::string_view::npos) return std::nullopt;
  std::string rest(count_comes_first ? text.substr(cut) : text.substr(0, cut));
  std::string count =
      absl::AsciiStrToLower(std::string(count_comes_first ? text.substr(0, cut) : text.substr(cut + 1)));
  if (count.starts_with('c') || count.starts_with('g')) count.erase(0, 1);
  if (count.ends_with('h') || count.ends_with('v')) {
    rest += count.back();
    count.pop_back();
  }
  std::int64_t number = 0;
  const auto living = absl::SimpleAtoi(count, &number) ? BlockRule::parse(rest) : std::nullopt;
  if (!living) return std::nullopt;
  const int states = checked_number("C", number, 2, max_states);
  if (states == 2) return *living;
  if (living->lives(0)) throw base::Error("b0", {{"rule", fmt::format("{:.60}", text)}});
  return fading_rule(*living, states);
}

}  // namespace vivarium::life
