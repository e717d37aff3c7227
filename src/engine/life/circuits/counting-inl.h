// The two circuits for rules that only count the eight neighbors.
#if defined(VIVARIUM_CIRCUITS_COUNTING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_COUNTING_INL_H
#undef VIVARIUM_CIRCUITS_COUNTING_INL_H
#else
#define VIVARIUM_CIRCUITS_COUNTING_INL_H
#endif

#include "engine/life/block_rule.h"
#include "engine/life/circuits/sums2-inl.h"
#include "engine/life/circuits/sums3-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

// B3/S23: a total of 3 lives, and a total of 4 stays as it is.
struct ConwayCircuit {
  HWY_INLINE Bits operator()(Bits alive, const Total& total) const {
    return (total.ones | alive) & (total.ones ^ total.fours) & (total.twos ^ total.fours);
  }
};

// Any such rule, as a polynomial modulo 2 in the digits of the total. Each of its factors is one of four things: never,
// always, the cell's state, or the opposite. To look that up leaves the logic units to the polynomial.
//
// `Extremes` are the totals 0, 1, 8 and 9. Without them, nothing lives there.
template <bool Extremes>
class RuleCircuit {
 public:
  explicit RuleCircuit(const BlockRule& rule) {
    const auto outcome = [&](int total) {
      return (rule.is_born(total) ? if_empty : never) | (rule.survives(total - 1) ? if_alive : never);
    };
    // The three lowest digits mistake 8 and 9 for 0 and 1. But only an empty cell can have a total of 0, and only a
    // live one 9, so a single factor can set both right.
    eights_ = (outcome(8) & if_empty) | ((outcome(9) ^ outcome(1)) & if_alive);
    for (int total = 0; total < 8; ++total) {
      for (int digits = total; digits < 8; digits = (digits + 1) | total)
        factors_.at(static_cast<std::size_t>(digits)) ^= total == 0 ? outcome(8) ^ eights_ : outcome(total);
    }
    values_[never] = hn::Zero(Tag());
    values_[always] = hn::Set(Tag(), ~Word{0});
  }

  HWY_INLINE Bits operator()(Bits alive, const Total& total) const {
    values_[if_empty] = hn::Not(alive);
    values_[if_alive] = alive;
    const auto factor = [&](std::size_t digits) VIVARIUM_INLINE {
      return plus_product(values_[factors_[digits]], total.ones, values_[factors_[digits + 1]]);
    };
    const Bits middling =
        plus_product(total.fours & factor(4), total.twos, plus_product(factor(2), total.fours, factor(6)));
    if constexpr (!Extremes) return middling;
    return middling ^ plus_product(factor(0), total.eights, values_[eights_]);
  }

 private:
  static constexpr unsigned never = 0;
  static constexpr unsigned if_empty = 1;
  static constexpr unsigned if_alive = 2;
  static constexpr unsigned always = 3;

  // Kept between calls, so that its two constants are stored only once. Threads must not share a circuit.
  mutable std::array<Bits, 4> values_{};
  // For the product of the digits that are set in its index.
  std::array<std::size_t, 8> factors_{};
  std::size_t eights_ = never;
};

// The next state of the two lines at which the pairs meet.
template <typename Circuit>
HWY_INLINE std::array<Bits, 2> next_between(const Pair& behind, const Pair& ahead, const Circuit& circuit) {
  auto [first, second] = totals_between(behind, ahead);
  return {circuit(behind.second.alive, first), circuit(ahead.first.alive, second)};
}

HWY_INLINE std::array<Bits, 2> next_between(const Pair& behind, const Pair& ahead, const ConwayCircuit& /*circuit*/) {
  return life_between(behind, ahead);
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
