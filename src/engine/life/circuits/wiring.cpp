#include "engine/life/circuits/wiring.h"

#include <algorithm>

namespace vivarium::life {
namespace {

constexpr Block place_bit(Place place) { return block_count / 2 >> place; }

// Each two bits of `index` are a pair of cells, from the lowest up.
Block block_at(unsigned index) {
  Block block = 0;
  for (const auto& [first, second] : Polynomial::pairs) {
    block |= ((index & 2U) != 0 ? place_bit(first) : 0) | ((index & 1U) != 0 ? place_bit(second) : 0);
    index >>= 2U;
  }
  return index != 0 ? block | block_center : block;
}

// For each product of cells, numbered as for block_at(), whether it is a term of the rule's polynomial.
std::array<bool, block_count> terms_of(const BlockRule& rule, Symmetry way) {
  std::array<bool, block_count> terms{};
  for (unsigned index = 0; index < block_count; ++index) terms[index] = rule.lives(turned_block(block_at(index), way));
  for (unsigned cell = 1; cell < block_count; cell *= 2) {
    for (unsigned index = cell; index < block_count; index = (index + 1) | cell)
      terms[index] = terms[index] != terms[index ^ cell];
  }
  return terms;
}

Polynomial polynomial_of(const BlockRule& rule, Symmetry way) {
  std::vector<Polynomial::Slot> factors(block_count / 4);  // of each product of the cells that are yet to come
  for (unsigned index = 0; const bool is_term : terms_of(rule, way)) {
    if (is_term) factors[index / 4] |= static_cast<Polynomial::Slot>(1U << index % 4);
    ++index;
  }
  Polynomial polynomial;
  std::size_t slots = Polynomial::first_slots;
  for (std::vector<Polynomial::Node>& layer : polynomial.layers) {
    for (std::size_t index = 0; index < factors.size() / 4; ++index) {
      Polynomial::Node node{};
      std::copy_n(&factors[4 * index], 4, node.begin());
      factors[index] = node[0];
      if (node == Polynomial::Node{node[0]}) continue;
      const auto place = static_cast<std::size_t>(std::ranges::find(layer, node) - layer.begin());
      if (place == layer.size()) layer.push_back(node);
      factors[index] = static_cast<Polynomial::Slot>(slots + place);
    }
    factors.resize(factors.size() / 4);
    slots += layer.size();
  }
  polynomial.if_empty = factors[0];
  polynomial.flip_if_alive = factors[1];
  return polynomial;
}

std::array<Place, 4> places_in(Block cells) {
  std::array<Place, 4> places{};
  auto next = places.begin();
  for (Place place = 0; place < 9; ++place) {
    if ((cells & neighborhood::moore & place_bit(place)) != 0) std::fill(next++, places.end(), place);
  }
  return places;
}

// Those in which the cell will be empty, and those in which it will live.
std::array<std::vector<Block>, 2> arrangements_of(const BlockRule& rule, bool is_alive, int neighbors) {
  std::array<std::vector<Block>, 2> by_outcome;
  for (Block around = 0; around < block_count; ++around) {
    if ((around & block_center) == 0 && std::popcount(around) == neighbors)
      by_outcome.at(rule.lives(around | (is_alive ? block_center : 0)) ? 1 : 0).push_back(around);
  }
  return by_outcome;
}

Exceptions exceptions_of(const BlockRule& rule, Symmetry way) {
  Exceptions exceptions;
  std::array<std::uint16_t, 2> counts{};
  for (int kind = 0; kind < 18; ++kind) {
    const bool is_alive = kind % 2 == 1;
    const int neighbors = kind / 2;
    Exceptions::Group group{is_alive, static_cast<unsigned>(neighbors)};
    const auto by_outcome = arrangements_of(rule, is_alive, neighbors);
    const bool mostly_lives = by_outcome[1].size() > by_outcome[0].size();
    if (mostly_lives) counts.at(static_cast<std::size_t>(kind % 2)) |= static_cast<std::uint16_t>(1U << neighbors);
    for (const Block around : by_outcome.at(mostly_lives ? 0 : 1))
      group.arrangements.push_back(places_in(turned_block(group.lists_empty() ? ~around : around, way)));
    if (!group.arrangements.empty()) exceptions.groups.push_back(std::move(group));
  }
  exceptions.counts = BlockRule(counts[0], counts[1]);
  return exceptions;
}

// These two are in proportion to the times that rules of the forums take with AVX2.
std::size_t cost_of(const Exceptions& exceptions) {
  std::size_t cost = 24;
  for (const Exceptions::Group& group : exceptions.groups) cost += 8 + 6 * group.arrangements.size();
  return cost;
}

std::size_t cost_of(const Polynomial& polynomial) {
  std::size_t cost = 56;
  for (const auto& layer : polynomial.layers) cost += 7 * layer.size();
  return cost;
}

}  // namespace

Wiring::Wiring(const BlockRule& of, Lines lines) : rule(of) {
  if (!rule.only_counts() || rule.neighbors() != neighborhood::moore) {
    const Symmetry way = lines == Lines::columns ? 4 : 0;
    exceptions = exceptions_of(rule, way);
    polynomial = polynomial_of(rule, way);
    circuit = exceptions.counts == BlockRule() ? Circuit::conway_except : Circuit::counts_except;
    if (cost_of(polynomial) < cost_of(exceptions)) circuit = Circuit::polynomial;
  } else if (rule.is_born(1) || rule.is_born(8) || rule.survives(0) || rule.survives(7) || rule.survives(8)) {
    circuit = Circuit::any_counts;
  } else if (rule != BlockRule()) {
    circuit = Circuit::middling_counts;
  }
}

}  // namespace vivarium::life
