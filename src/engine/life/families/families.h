// The families of rules. Those with a notation read it here, from text without spaces; the others come from rule files.
#pragma once

#include <bitset>

#include "engine/life/rule.h"

namespace vivarium::life {

// Generations: a cell that dies fades through the further states before it is empty. With two, the rule is plain.
Rule fading_rule(const BlockRule& living, int states);
std::optional<Rule> read_fading_rule(std::string_view text);
// With B0.
Rule inverted_rule(const BlockRule& living);
// History and Super.
std::optional<Rule> read_marking_rule(std::string_view text);
// Larger than Life.
std::optional<Rule> read_wide_rule(std::string_view text);

// These three complete the traits that they are given.
Rule sentence_rule(Traits with_clauses);

// The first transition that fits a cell and its neighbors decides. Without one, the cell stays as it is.
struct TransitionTable {
  struct Transition {
    std::array<std::uint32_t, 9> inputs{};  // for each place, one of the sets
    State output = 0;
    int number = 0;
  };

  std::vector<Cell> places;  // the cell itself comes first
  std::vector<std::bitset<max_states>> sets;
  std::vector<Transition> transitions;
};
Rule table_rule(Traits traits, const TransitionTable& table);

// A node has a branch for each state. The state at the next place chooses one, which after the last place is the
// result, and otherwise tells where the next node's branches begin.
struct DecisionTree {
  std::vector<Cell> places;
  std::vector<std::uint32_t> branches;
  std::uint32_t root = 0;
};
Rule tree_rule(Traits traits, DecisionTree tree);

// What the families share.
std::vector<StateInfo> fading_states(int count);
// Throws, naming it, unless it is in that range.
int checked_number(std::string_view name, std::int64_t number, int least, int most);

// Sets each cell to `next(cell, block)`, where the block has the cells around it for which `is_set` holds.
template <typename IsSet, typename Next>
void step_blocks(const Area area, const IsSet& is_set, const Next& next) {
  const Coord stride = area.from_stride;
  for (Coord y = 0; y < area.cells.height; ++y) {
    const State* const row = area.from + y * stride;
    const auto column = [&](Coord x) {
      return (is_set(row[x - stride]) ? 0b1'000'000U : 0) | (is_set(row[x]) ? 0b1'000U : 0) |
             (is_set(row[x + stride]) ? 1U : 0);
    };
    Block block = column(-1) << 1U | column(0);
    for (Coord x = 0; x < area.cells.width; ++x) {
      block = (block << 1U & 0b110'110'110U) | column(x + 1);
      area.to[y * area.to_stride + x] = next(row + x, block);
    }
  }
}

}  // namespace vivarium::life
