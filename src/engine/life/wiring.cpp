#include "engine/life/wiring.h"

#include <algorithm>

namespace vivarium::life {
namespace {

// Each two bits of `index` are a pair of cells, from the lowest up.
Block block_at(unsigned index) {
  Block block = 0;
  for (const auto& [first, second] : Diagram::pairs) {
    block |= ((index & 2U) != 0 ? block_bit(first) : 0) | ((index & 1U) != 0 ? block_bit(second) : 0);
    index >>= 2U;
  }
  return index != 0 ? block | block_center : block;
}

Diagram diagram_of(const Rule& rule) {
  std::vector<Diagram::Slot> outcomes(block_count / 4);  // for each state of the cells that are yet to be asked about
  for (unsigned index = 0; index < block_count; ++index) {
    if (rule.lives(block_at(index))) outcomes[index / 4] |= static_cast<Diagram::Slot>(1U << index % 4);
  }
  Diagram diagram;
  std::size_t slots = Diagram::first_slots;
  for (std::vector<Diagram::Node>& layer : diagram.layers) {
    for (std::size_t index = 0; index < outcomes.size() / 4; ++index) {
      Diagram::Node node{};
      std::copy_n(&outcomes[4 * index], 4, node.begin());
      outcomes[index] = node[0];
      if (std::ranges::count(node, node[0]) == 4) continue;
      const auto place = static_cast<std::size_t>(std::ranges::find(layer, node) - layer.begin());
      if (place == layer.size()) layer.push_back(node);
      outcomes[index] = static_cast<Diagram::Slot>(slots + place);
    }
    outcomes.resize(outcomes.size() / 4);
    slots += layer.size();
  }
  diagram.if_empty = outcomes[0];
  diagram.if_alive = outcomes[1];
  return diagram;
}

std::array<std::uint8_t, 4> places_in(Block cells) {
  std::array<std::uint8_t, 4> places{};
  auto next = places.begin();
  for (std::size_t place = 0; place < Exceptions::ways.size(); ++place) {
    if ((cells & block_bit(Exceptions::ways.at(place))) != 0) std::fill(next++, places.end(), place);
  }
  return places;
}

std::array<std::uint64_t, 4> key_of(bool is_alive, int neighbors) {
  const auto all = [](bool is_set) { return is_set ? ~std::uint64_t{0} : 0; };
  const int total = neighbors + (is_alive ? 1 : 0);
  return {all(is_alive), all((total & 1) != 0), all((total & 2) != 0), all((total & 4) != 0)};
}

// Those in which the cell will be empty, and those in which it will live.
std::array<std::vector<Block>, 2> arrangements_of(const Rule& rule, bool is_alive, int neighbors) {
  std::array<std::vector<Block>, 2> by_outcome;
  for (Block around = 0; around < block_count; ++around) {
    if ((around & block_center) == 0 && std::popcount(around) == neighbors)
      by_outcome.at(rule.lives(around | (is_alive ? block_center : 0)) ? 1 : 0).push_back(around);
  }
  return by_outcome;
}

Exceptions exceptions_of(const Rule& rule) {
  Exceptions exceptions;
  std::array<std::uint16_t, 2> counts{};
  for (int kind = 0; kind < 18; ++kind) {
    const bool is_alive = kind % 2 == 1;
    const int neighbors = kind / 2;
    Exceptions::Group group{key_of(is_alive, neighbors), neighbors > 4};
    const auto by_outcome = arrangements_of(rule, is_alive, neighbors);
    const bool mostly_lives = by_outcome[1].size() > by_outcome[0].size();
    if (mostly_lives) counts.at(static_cast<std::size_t>(kind % 2)) |= static_cast<std::uint16_t>(1U << neighbors);
    for (const Block around : by_outcome.at(mostly_lives ? 0 : 1))
      group.arrangements.push_back(places_in(group.lists_empty ? ~around : around));
    if (!group.arrangements.empty()) exceptions.groups.push_back(std::move(group));
  }
  exceptions.counts = Rule(counts[0], counts[1]);
  exceptions.counts_as_life = exceptions.counts == Rule();
  return exceptions;
}

// These two are roughly in instructions.
std::size_t gates_of(const Exceptions& exceptions) {
  std::size_t gates = 55;
  for (const Exceptions::Group& group : exceptions.groups) gates += 10 + 4 * group.arrangements.size();
  return gates;
}

std::size_t gates_of(const Diagram& diagram) {
  std::size_t gates = 40;
  for (const auto& layer : diagram.layers) gates += 12 * layer.size();
  return gates;
}

}  // namespace

Wiring::Wiring(const Rule& of) : rule(of) {
  if (!rule.only_counts() || rule.neighbors() != neighborhood::moore) {
    exceptions = exceptions_of(rule);
    diagram = diagram_of(rule);
    circuit = gates_of(exceptions) < gates_of(diagram) ? Circuit::exceptions : Circuit::diagram;
  } else if (rule.is_born(1) || rule.is_born(8) || rule.survives(0) || rule.survives(7) || rule.survives(8)) {
    circuit = Circuit::any_counts;
  } else if (rule != Rule()) {
    circuit = Circuit::middling_counts;
  }
}

}  // namespace vivarium::life
