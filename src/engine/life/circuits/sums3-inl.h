// Adding up lines with gates of three inputs, for AVX-512. sums2-inl.h offers the same for other instruction sets.
#if defined(VIVARIUM_CIRCUITS_SUMS3_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_SUMS3_INL_H
#undef VIVARIUM_CIRCUITS_SUMS3_INL_H
#else
#define VIVARIUM_CIRCUITS_SUMS3_INL_H
#endif

#include "engine/life/circuits/gates-inl.h"

#if VIVARIUM_AVX512
HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

VIVARIUM_GATE(parity, (a ^ (b ^ c)))
VIVARIUM_GATE(carry_of, ((a & b) | ((a ^ b) & ~c)))  // of three bits, given two of them and the parity of all
VIVARIUM_GATE(all_three, (a & b & c))
VIVARIUM_GATE(exactly_one, (~(a & b) & (a ^ b ^ c)))
VIVARIUM_GATE(odd_or_last_two, ((a ^ b ^ c) | (b & c)))
VIVARIUM_GATE(either_unless, (~c & (a | b)))

// Of a line.
struct Sum {
  Bits alive;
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
    return Sum{line.alive, ones, carry_of(line.alive, line.after, ones)};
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

// Their next state under B3/S23. It takes 9 gates a cell, the pairs included.
HWY_INLINE std::array<Bits, 2> life_between(const Pair& behind, const Pair& ahead) {
  const auto next_with = [&](const Sum& outer, Bits alive) VIVARIUM_INLINE {
    auto [odd, carry, twos, fours] = add_sums(outer, behind.second, ahead.first);
    // Clear for totals of 3 and 4, and of 0, which is harmless: that cell is dead and stays as it is too.
    const Bits doomed = odd_or_last_two(exactly_one(carry, twos, fours), fours, odd);
    return either_unless(odd, alive, doomed);
  };
  return {next_with(behind.first, behind.second.alive), next_with(ahead.second, ahead.first.alive)};
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
