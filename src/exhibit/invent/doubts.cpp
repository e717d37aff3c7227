#include "exhibit/invent/doubts.h"

namespace vivarium::exhibit {
namespace {

using Neighbors = std::array<int, most_own_states + 1>;  // of each state

// Marks each sentence that gets its turn with some eight neighbors, of which those from `state` down are still open.
void mark_turns(const Draft& draft, const std::vector<bool>& is_there, Neighbors around, std::size_t state,
                std::vector<bool>& has_turn) {
  if (state > 0) {
    for (; around[0] >= 0 && (is_there[state] || around.at(state) == 0); --around[0], ++around.at(state))
      mark_turns(draft, is_there, around, state - 1, has_turn);
    return;
  }
  std::array<bool, most_own_states + 1> is_decided{};
  for (std::size_t index = 0; index < draft.clauses.size(); ++index) {
    const life::Clause& clause = draft.clauses[index];
    if (!is_there[clause.from] || is_decided.at(clause.from) || !clause.allows(around.at(clause.counted.value_or(0))))
      continue;
    has_turn[index] = true;
    is_decided.at(clause.from) = clause.chance >= 1;
  }
}

}  // namespace

std::vector<std::optional<Doubt>> doubts_about(const Draft& draft) {
  std::vector<bool> is_there;
  is_there.reserve(draft.states.size());
  for (const life::StateInfo& state : draft.states)
    is_there.push_back(is_there.empty() || share_of(draft, is_there.size()) > 0 || state.starts_as_spot);
  std::vector<bool> has_turn(draft.clauses.size());
  for (std::vector<bool> before; std::exchange(before, is_there) != is_there;) {
    mark_turns(draft, before, {all_eight}, draft.states.size() - 1, has_turn);
    for (std::size_t index = 0; index < has_turn.size(); ++index) {
      if (has_turn[index] && draft.clauses[index].chance > 0) is_there[draft.clauses[index].to] = true;
    }
  }
  std::vector<std::optional<Doubt>> doubts(draft.clauses.size());
  for (std::size_t index = 0; index < doubts.size(); ++index) {
    const life::Clause& clause = draft.clauses[index];
    const auto is_of_its_state = [&](const life::Clause& other) { return other.from == clause.from; };
    const bool shields_later_ones = std::ranges::any_of(std::span(draft.clauses).subspan(index + 1), is_of_its_state);
    if (clause.chance <= 0) {
      doubts[index] = {Doubt::Kind::no_chance};
    } else if (!is_there[clause.from]) {
      doubts[index] = {Doubt::Kind::never_there, clause.from};
    } else if (clause.counted && clause.least > 0 && !is_there[*clause.counted]) {
      doubts[index] = {Doubt::Kind::never_there, *clause.counted};
    } else if (!has_turn[index]) {
      doubts[index] = {Doubt::Kind::overruled};
    } else if (clause.from == clause.to && !shields_later_ones) {
      doubts[index] = {Doubt::Kind::no_change};
    }
  }
  return doubts;
}

// Beyond the walls, cells count as empty.
bool can_change(const Draft& draft, std::span<const std::uint32_t> populations) {
  return std::ranges::any_of(draft.clauses, [&](const life::Clause& clause) {
    const bool has_neighbors = clause.allows(0) || clause.counted == life::dead || populations[*clause.counted] > 0;
    return clause.from != clause.to && clause.chance > 0 && populations[clause.from] > 0 && has_neighbors;
  });
}

}  // namespace vivarium::exhibit
