// Adding up lines with gates of three inputs, for AVX-512. sums2-inl.h offers the same for other instruction sets.
#if defined(VIVARIUM_CIRCUITS_SUMS3_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_SUMS3_INL_H
#undef VIVARIUM_CIRCUITS_SUMS3_INL_H
#else
#define VIVARIUM_CIRCUITS_SUMS3_INL_H
#endif

#include "engine/life/circuits/conway_gates.h"
#include "engine/life/circuits/gates-inl.h"

#if VIVARIUM_AVX512
HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

VIVARIUM_GATE(parity, (a ^ (b ^ c)))
VIVARIUM_GATE(carry_of, ((a & b) | ((a ^ b) & ~c)))  // of three bits, given two of them and the parity of all
VIVARIUM_GATE(all_three, (a & b & c))

// Of a line.
struct Sum : Line {
  Bits ones;
  Bits twos;
};

// Two lines side by side.
struct Pair {
  Sum first;
  Sum second;
};

HWY_INLINE Pair pair_of(const Line& first, const Line& second) {
  const auto sum_of = [](const Line& line) VIVARIUM_INLINE {
    const Bits ones = parity(line.before, line.alive, line.after);
    return Sum{line, ones, carry_of(line.alive, line.after, ones)};
  };
  return {sum_of(first), sum_of(second)};
}

// A total as odd + 2 * (carry + twos) + 4 * fours.
struct RoughTotal {
  Bits odd;
  Bits carry;
  Bits twos;
  Bits fours;
};

HWY_INLINE RoughTotal add_sums(const Sum& a, const Sum& b, const Sum& c) {
  const Bits odd = parity(a.ones, b.ones, c.ones);
  const Bits twos = parity(a.twos, b.twos, c.twos);
  return {odd, carry_of(b.ones, c.ones, odd), twos, carry_of(b.twos, c.twos, twos)};
}

// For the two lines at which the pairs meet.
HWY_INLINE std::array<Total, 2> totals_between(const Pair& behind, const Pair& ahead) {
  const auto total_with = [&](const Sum& outer) VIVARIUM_INLINE {
    auto [odd, carry, twos, fours] = add_sums(outer, behind.second, ahead.first);
    return Total{odd, carry ^ twos, plus_product(fours, carry, twos), all_three(fours, carry, twos)};
  };
  return {total_with(behind.first), total_with(ahead.second)};
}

template <std::size_t Gate = 0>
HWY_INLINE Bits through_conway_gates(std::array<Bits, wire::count>& wires) {
  constexpr TernaryGate gate = conway_gates[Gate];
  constexpr int table = gate.table;
  wires[wire::ones + Gate] = {
      _mm512_ternarylogic_epi64(wires[gate.a].raw, wires[gate.b].raw, wires[gate.c].raw, table)};
  if constexpr (Gate + 1 < conway_gates.size()) return through_conway_gates<Gate + 1>(wires);
  return wires.back();
}

// Their next state under B3/S23.
HWY_INLINE std::array<Bits, 2> life_between(const Pair& behind, const Pair& ahead) {
  const auto next_of = [](const Sum& first, const Line& line, const Sum& last) VIVARIUM_INLINE {
    std::array<Bits, wire::count> wires{line.before, line.alive, line.after, first.ones,
                                        first.twos,  last.ones,  last.twos};
    return through_conway_gates(wires);
  };
  return {next_of(behind.first, behind.second, ahead.first), next_of(behind.second, ahead.first, ahead.second)};
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
