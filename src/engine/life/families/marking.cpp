// History and Super: a plain rule, whose live cells are the odd states. The even ones mark where cells have been.
// History has the first seven of Super's 26, and there acts alike.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "base/error.h"
#include "engine/life/families/families.h"

namespace vivarium::life {
namespace {

using States = std::uint32_t;  // a bit for each

constexpr States any_of(auto... states) { return ((States{1} << states) | ...); }

// NOLINTNEXTLINE(readability-enum-initial-value): the others have no part of their own
enum Marking : State {
  envelope = 2,
  marked_alive,
  marked,
  start,
  boundary,
  second_marked_alive,
  second_marked,
  first_trailless = 13
};

constexpr States living_states = 0xaaaaaaaa;
constexpr States other_trails = any_of(9, 11);
constexpr States trailless = living_states >> first_trailless << first_trailless;

// A child takes after its parents if they are all of one kind, not counting marked ones of the other sort.
State newborn(State ground, States around) {
  if (ground == marked || ground == second_marked) return static_cast<State>(ground - 1);
  const States parents = around & living_states;
  for (const auto& [kinds, ignored] :
       {std::pair{trailless, any_of(marked_alive)}, {other_trails, any_of(second_marked_alive)}}) {
    const States deciding = parents & ~ignored;
    if (std::has_single_bit(deciding) && (deciding & kinds) != 0) return static_cast<State>(std::countr_zero(deciding));
  }
  return parents != 0 && (parents & ~(trailless | any_of(second_marked_alive))) == 0 ? State{first_trailless}
                                                                                     : State{1};
}

// Super's labels, which fade or ripple when life comes near.
State label_after(State label, States around) {
  const auto turns = [&](States near, State to) { return (around & near) != 0 ? to : label; };
  switch (label) {
    case 14: return 0;
    case 16: return turns(living_states | any_of(14), 14);
    case 18: return turns(any_of(22), 22);
    case 20: return turns(any_of(18), 18);
    case 22: return turns(any_of(20), 20);
    case 24: return turns(living_states | any_of(14, 18), 18);
    default: return label;
  }
}

State marking_after(State cell, bool lives, States around) {
  if (cell == boundary) return cell;
  const bool is_at_boundary = (around & any_of(boundary)) != 0;
  if (is_at_boundary && (cell == second_marked_alive || cell == second_marked || cell >= first_trailless)) return 0;
  if (cell % 2 == 0) return lives ? newborn(cell, around) : label_after(cell, around);
  if (lives && !is_at_boundary) return cell;
  if (cell >= first_trailless) return 0;
  return cell == start ? State{marked} : static_cast<State>(cell + 1);
}

class MarkingFamily final : public Family {
 public:
  using Family::Family;

  void step(const Area& area) const override {
    const BlockRule living = traits.living.value();
    std::array<Coord, 8> ways{};
    std::size_t count = 0;
    for (Coord index = 0; index < 9; ++index) {
      const Cell way{index % 3 - 1, index / 3 - 1};
      if ((traits.neighbors & block_bit(way)) != 0) ways.at(count++) = way.y * area.from_stride + way.x;
    }
    const auto next = [&](const State* cell, Block block) {
      if (block == 0 && *cell <= boundary) return *cell;
      States around = 0;
      for (std::size_t index = 0; index < count; ++index) around |= any_of(cell[ways[index]]);
      return marking_after(*cell, living.lives(block), around);
    };
    step_blocks(area, [](State state) { return state % 2 == 1; }, next);
  }
};

std::vector<StateInfo> marking_states(std::size_t count) {
  std::vector<StateInfo> states{{"empty"},
                                {"alive"},
                                {"envelope", 0x232c70},
                                {"marked alive", 0xb6ff3c},
                                {"marked", 0x7a2444},
                                {"start", 0xffc14d},
                                {"boundary", 0x5b6478}};
  states.resize(count);
  return states;
}

}  // namespace

std::optional<Rule> read_marking_rule(std::string_view text) {
  const std::string small = absl::AsciiStrToLower(std::string(text));
  const bool is_super = small.ends_with("super");
  const std::string_view ending = is_super ? "Super" : "History";
  if (!is_super && !small.ends_with("history")) return std::nullopt;
  const auto living = BlockRule::parse(text.substr(0, text.size() - ending.size()));
  if (!living) return std::nullopt;
  if (living->lives(0)) throw base::Error("b0", {{"rule", fmt::format("{:.60}", text)}});
  return Rule(std::make_shared<MarkingFamily>(
      Traits{.name = fmt::format("{}{}", *living == BlockRule() ? "Life" : living->name(), ending),
             .states = marking_states(is_super ? 26 : 7),
             .neighbors = living->neighbors(),
             .living = living,
             .has_marks = true,
             .boundary = boundary}));
}

}  // namespace vivarium::life
