// Adding up lines with gates of two inputs. sums3-inl.h offers the same for AVX-512.
//
// The two circuits that join pairs came from a random search among equivalent ones, so some of their wires have no
// meaning that could be named.
#if defined(VIVARIUM_CIRCUITS_SUMS2_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_SUMS2_INL_H
#undef VIVARIUM_CIRCUITS_SUMS2_INL_H
#else
#define VIVARIUM_CIRCUITS_SUMS2_INL_H
#endif

#include "engine/life/circuits/gates-inl.h"

#if !VIVARIUM_AVX512
HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

// Of a line.
struct Sum {
  Bits alive;
  Bits odd;
  Bits mixed;  // it is 1 or 2
  Bits high;   // it is 2 or 3
};

// Two lines side by side.
struct Pair {
  Sum first;
  Sum second;
  Bits odd;
};

HWY_INLINE Pair pair_of(const Line& first, const Line& second) {
  const auto sum_of = [](const Line& line) VIVARIUM_INLINE {
    const Bits differ = line.before ^ line.alive;
    const Bits odd = differ ^ line.after;
    const Bits mixed = differ | (line.alive ^ line.after);
    return Sum{line.alive, odd, mixed, odd ^ mixed};
  };
  Sum one = sum_of(first);     // NOLINT(misc-const-correctness): see gates-inl.h
  Sum other = sum_of(second);  // NOLINT(misc-const-correctness): see gates-inl.h
  return {one, other, one.odd ^ other.odd};
}

// For the two lines at which the pairs meet.
HWY_INLINE std::array<Total, 2> totals_between(const Pair& behind, const Pair& ahead) {
  const Bits inner_odd = behind.second.odd ^ ahead.first.odd;
  const Bits one_high = behind.second.high ^ ahead.first.high;
  const Bits any_high = behind.second.high | ahead.first.high;
  const auto total_with = [&](const Sum& outer, Bits its_pair_odd) VIVARIUM_INLINE {
    const Bits one_two = hn::AndNot(inner_odd, its_pair_odd) ^ outer.mixed;
    const Bits twos = one_two ^ one_high;
    const Bits flip = hn::AndNot(one_two, outer.high ^ twos);
    return Total{inner_odd ^ outer.odd, twos, any_high ^ flip, (any_high ^ one_high) & flip};
  };
  return {total_with(behind.first, behind.odd), total_with(ahead.second, ahead.odd)};
}

// Their next state under B3/S23. It takes 16 gates a cell, the pairs included, and would take 19 by way of the totals.
HWY_INLINE std::array<Bits, 2> life_between(const Pair& behind, const Pair& ahead) {
  const Bits inner_odd = behind.second.odd ^ ahead.first.odd;
  const Bits one_high = behind.second.high ^ ahead.first.high;
  const Bits both_high = behind.second.high & ahead.first.high;
  const auto next_with = [&](const Sum& outer, Bits its_pair_odd, Bits alive) VIVARIUM_INLINE {
    const Bits odds_differ = its_pair_odd | inner_odd;
    return hn::AndNot(one_high ^ odds_differ ^ outer.high, both_high ^ (outer.mixed | odds_differ)) &
           (alive | (inner_odd ^ outer.odd));
  };
  return {next_with(behind.first, behind.odd, behind.second.alive),
          next_with(ahead.second, ahead.odd, ahead.first.alive)};
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
