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

}  // namespace

Wiring::Wiring(const Rule& of) : rule(of) {
  if (!rule.only_counts() || rule.neighbors() != neighborhood::moore) {
    circuit = Circuit::diagram;
    diagram = diagram_of(rule);
  } else if (rule.is_born(1) || rule.is_born(8) || rule.survives(0) || rule.survives(7) || rule.survives(8)) {
    circuit = Circuit::any_counts;
  } else if (rule != Rule()) {
    circuit = Circuit::middling_counts;
  }
}

}  // namespace vivarium::life
