// The rules as bit-sliced circuits: every bit of a vector is a cell of its own, and numbers are held one vector to a
// binary digit. Highway includes this file once for each instruction set, hence the toggling guard.
#if defined(VIVARIUM_LIFE_CIRCUIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_LIFE_CIRCUIT_INL_H
#undef VIVARIUM_LIFE_CIRCUIT_INL_H
#else
#define VIVARIUM_LIFE_CIRCUIT_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <bitset>
#include <concepts>
#include <span>
#include <tuple>

#include "engine/life/bitmap.h"
#include "engine/life/wiring.h"

#undef VIVARIUM_AVX512
#define VIVARIUM_AVX512 (HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL)

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, 8>;
using Bits = hn::Vec<Tag>;

// AVX-512 computes any function of three inputs in one instruction, given its truth table. Compilers find only some
// of these, so each gate is written once, as a formula, and its table is worked out from that while compiling.
#undef VIVARIUM_GATE
#if VIVARIUM_AVX512
#define VIVARIUM_GATE(name, formula)                                                              \
  HWY_INLINE Bits name(Bits first, Bits second, Bits third) {                                     \
    constexpr int table = [](int a, int b, int c) { return (formula) & 0xff; }(0xf0, 0xcc, 0xaa); \
    return {_mm512_ternarylogic_epi64(first.raw, second.raw, third.raw, table)};                  \
  }
#else
HWY_INLINE Bits operator~(Bits bits) { return hn::Not(bits); }
#define VIVARIUM_GATE(name, formula) \
  HWY_INLINE Bits name(Bits a, Bits b, Bits c) { return formula; }
#endif

VIVARIUM_GATE(parity, (a ^ (b ^ c)))
VIVARIUM_GATE(carry_of, ((a & b) | ((a ^ b) & ~c)))  // of three bits, given two of them and the parity of all
VIVARIUM_GATE(choose, (c ^ (a & (b ^ c))))
VIVARIUM_GATE(plus_product, (a ^ (b & c)))
VIVARIUM_GATE(exactly_one, (~(a & b) & (a ^ b ^ c)))
VIVARIUM_GATE(odd_or_last_two, ((a ^ b ^ c) | (b & c)))
VIVARIUM_GATE(either_unless, (~c & (a | b)))

// Cells, each with the sum of itself and two opposite neighbors. Such a line of sums serves three lines of results.
struct Row {
  Bits alive;
  Bits ones;
  Bits twos;
};

// The live cells in each 3x3 block, its center included: odd + 2 * (carry + twos) + 4 * fours.
struct Total {
  Bits odd;
  Bits carry;
  Bits twos;
  Bits fours;
};

HWY_INLINE Total add_rows(const Row& above, const Row& row, const Row& below) {
  const Bits odd = parity(above.ones, row.ones, below.ones);
  const Bits twos = parity(above.twos, row.twos, below.twos);
  return {odd, carry_of(row.ones, below.ones, odd), twos, carry_of(row.twos, below.twos, twos)};
}

// B3/S23: a total of 3 lives, and a total of 4 stays as it is.
struct ConwayCircuit {
  HWY_INLINE Bits operator()(Bits alive, const Total& total) const {
    // Clear for totals of 3 and 4, and of 0, which is harmless: that cell is dead and stays as it is too.
    const Bits doomed = odd_or_last_two(exactly_one(total.carry, total.twos, total.fours), total.fours, total.odd);
    return either_unless(total.odd, alive, doomed);
  }
};

// RuleCircuit computes any rule that only counts the eight neighbors. `Extremes` are the totals 0, 1, 8 and 9.
#if VIVARIUM_AVX512
// A tree of selections by the bits of the total. Its leaves are looked up, which leaves the logic units to the tree.
template <bool Extremes>
class RuleCircuit {
 public:
  explicit RuleCircuit(const Rule& rule) {
    for (int total = 1; total <= 9; ++total) {
      const Coord outcome = (rule.survives(total - 1) ? stays : dies) + (rule.is_born(total) ? flips : dies);
      outcome_at_[static_cast<std::size_t>(total)] = outcome;
    }
    hn::Store(hn::Zero(Tag()), Tag(), outcomes_.data() + dies);
    hn::Store(hn::Set(Tag(), ~Word{0}), Tag(), outcomes_.data() + lives);
  }

  HWY_INLINE Bits operator()(Bits alive, const Total& total) const {
    hn::Store(alive, Tag(), outcomes_.data() + stays);
    hn::Store(hn::Not(alive), Tag(), outcomes_.data() + flips);
    const Bits odd_pairs = choose(total.fours, at_pairs(3, total.odd), at_pairs(1, total.odd));
    const Bits two_or_three = plus_product(total.fours, total.carry, total.twos);
    const Bits extreme =
        Extremes ? choose(total.fours, at_pairs(4, total.odd), total.odd & at_total(1)) : hn::Zero(Tag());
    return choose(total.carry ^ total.twos, odd_pairs, choose(two_or_three, at_pairs(2, total.odd), extreme));
  }

 private:
  // What can become of the cells at one total, as places in `outcomes_`.
  static constexpr Coord dies = 0;
  static constexpr Coord stays = hn::MaxLanes(Tag());
  static constexpr Coord flips = 2 * stays;
  static constexpr Coord lives = stays + flips;

  HWY_INLINE Bits at_total(std::size_t total) const { return hn::Load(Tag(), outcomes_.data() + outcome_at_[total]); }
  HWY_INLINE Bits at_pairs(std::size_t pairs, Bits odd) const {
    return choose(odd, at_total(2 * pairs + 1), at_total(2 * pairs));
  }

  // Kept between calls, so that its two constants are stored only once. Threads must not share a circuit.
  alignas(Bits) mutable std::array<Word, 4 * stays> outcomes_{};
  std::array<Coord, 10> outcome_at_{};
};
#else
// Any function of whether a cell is alive and whether its total is odd. Each is the exclusive or of some of these
// terms: 1, alive, odd, and both.
class NextState {
 public:
  // Every exclusive or of the last three. To look one up costs less than to select among the function's values.
  using Terms = std::array<Bits, 8>;

  HWY_INLINE static Terms terms(Bits alive, Bits odd) {
    const Bits both = alive & odd;
    return {hn::Zero(Tag()), alive, odd, alive ^ odd, both, both ^ alive, both ^ odd, alive | odd};
  }

  // The exclusive or of the rule's outcomes at each of these numbers of pairs in the total.
  NextState(const Rule& rule, std::initializer_list<int> pairs) {
    std::bitset<4> lives;
    for (const int count : pairs) {
      for (int index = 0; index < 4; ++index) {
        const int total = 2 * count + index / 2;
        if (index % 2 == 1 ? rule.survives(total - 1) : rule.is_born(total)) lives.flip(static_cast<unsigned>(index));
      }
    }
    constant_ = hn::Set(Tag(), lives[0] ? ~Word{0} : 0);
    term_ = (lives[0] != lives[1] ? 1U : 0U) | (lives[0] != lives[2] ? 2U : 0U) | lives.count() % 2 * 4;
  }

  HWY_INLINE Bits operator()(const Terms& terms) const { return terms[term_] ^ constant_; }

 private:
  Bits constant_;
  std::size_t term_ = 0;
};

// With gates of two inputs, a polynomial over the bits of the total, modulo 2, is shorter than a tree of selections.
template <bool Extremes>
class RuleCircuit {
 public:
  explicit RuleCircuit(const Rule& rule)
      : none_(rule, {0}), one_(rule, {0, 1}), two_(rule, {0, 2}), three_(rule, {0, 1, 2, 3}), four_(rule, {0, 4}) {}

  HWY_INLINE Bits operator()(Bits alive, const Total& total) const {
    const NextState::Terms terms = NextState::terms(alive, total.odd);
    const Bits carried = total.carry & total.twos;
    const Bits odd_pairs = (total.carry ^ total.twos) & plus_product(one_(terms), total.fours, three_(terms));
    const Bits middling = plus_product(odd_pairs, carried ^ total.fours, two_(terms));
    return Extremes ? plus_product(middling ^ none_(terms), carried & total.fours, four_(terms)) : middling;
  }

 private:
  NextState none_;
  NextState one_;
  NextState two_;
  NextState three_;
  NextState four_;
};
#endif

// The next two compute any rule at all. They take the nine cells themselves, for `Count` vectors at a time, which share
// the work of following the wiring. `cells(index, way)` gives the cells that lie that way from those of vector `index`.
struct TakesCells {};
template <typename Circuit>
concept GeneralCircuit = std::derived_from<Circuit, TakesCells>;

class ExceptionCircuit : public TakesCells {
 public:
  explicit ExceptionCircuit(const Exceptions& exceptions)
      : counts_(exceptions.counts), counts_as_life_(exceptions.counts_as_life), groups_(exceptions.groups) {}

  template <std::size_t Count, typename Cells>
  HWY_INLINE std::array<Bits, Count> next(const Cells& cells) const {
    using Batch = std::array<Bits, Count>;
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): set before use
    std::array<Batch, Exceptions::ways.size()> around;
    std::array<Batch, 4> keys;
    Batch result;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Count; ++i) {
#pragma GCC unroll 8
      for (std::size_t place = 0; place < around.size(); ++place) around[place][i] = cells(i, Exceptions::ways[place]);
      const Bits alive = cells(i, Cell{});
      const Total total =
          add_rows(row_of(around[0][i], around[1][i], around[2][i]), row_of(around[3][i], alive, around[4][i]),
                   row_of(around[5][i], around[6][i], around[7][i]));
      result[i] = counts_as_life_ ? ConwayCircuit()(alive, total) : counts_(alive, total);
      keys[0][i] = alive;
      keys[1][i] = total.odd;
      keys[2][i] = total.carry ^ total.twos;
      keys[3][i] = plus_product(total.fours, total.carry, total.twos);
    }
    for (const Exceptions::Group& group : groups_) {
      const Batch found = group.lists_empty ? any_of<true>(group, around) : any_of<false>(group, around);
      const auto bit = [&](std::size_t place) HWY_ATTR { return hn::Set(Tag(), group.key[place]); };
#pragma GCC unroll 4
      for (std::size_t i = 0; i < Count; ++i) {
        const Bits other =
            (keys[0][i] ^ bit(0)) | (keys[1][i] ^ bit(1)) | (keys[2][i] ^ bit(2)) | (keys[3][i] ^ bit(3));
        result[i] = result[i] ^ hn::AndNot(other, found[i]);
      }
    }
    return result;
  }

 private:
  HWY_INLINE static Row row_of(Bits before, Bits alive, Bits after) {
    const Bits ones = parity(before, alive, after);
    return {alive, ones, carry_of(alive, after, ones)};
  }

  template <bool ListsEmpty, typename Batch, std::size_t Ways>
  HWY_INLINE static Batch any_of(const Exceptions::Group& group, const std::array<Batch, Ways>& around) {
    Batch found;
    found.fill(hn::Zero(Tag()));
    for (const auto& places : group.arrangements) {
      const auto& [a, b, c, d] = std::tie(around[places[0]], around[places[1]], around[places[2]], around[places[3]]);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < found.size(); ++i)
        found[i] = found[i] | (ListsEmpty ? hn::Not(a[i] | b[i] | c[i] | d[i]) : a[i] & b[i] & c[i] & d[i]);
    }
    return found;
  }

  RuleCircuit<true> counts_;
  bool counts_as_life_;
  std::span<const Exceptions::Group> groups_;
};

class DiagramCircuit : public TakesCells {
 public:
  explicit DiagramCircuit(const Diagram& diagram) : diagram_(diagram) {}

  template <std::size_t Count, typename Cells>
  HWY_INLINE std::array<Bits, Count> next(const Cells& cells) const {
    using Batch = std::array<Bits, Count>;
    std::array<Batch, Diagram::most_slots> slots;  // NOLINT(cppcoreguidelines-pro-type-member-init): set before use
    const auto batch = [&](Cell way) HWY_ATTR __attribute__((always_inline)) {
      Batch all;
#pragma GCC unroll 4
      for (std::size_t index = 0; index < Count; ++index) all[index] = cells(index, way);
      return all;
    };
    fill_first_slots(batch(Diagram::pairs[0][0]), batch(Diagram::pairs[0][1]), slots.data());
    Batch* free = slots.data() + Diagram::first_slots;
#pragma GCC unroll 3
    for (std::size_t layer = 0; layer < 3; ++layer) {
      const Batch first = batch(Diagram::pairs[layer + 1][0]);
      const Batch second = batch(Diagram::pairs[layer + 1][1]);
      for (const Diagram::Node& node : diagram_.layers[layer]) {
        const auto& [a, b, c, d] = std::tie(slots[node[0]], slots[node[1]], slots[node[2]], slots[node[3]]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < Count; ++i)
          (*free)[i] = choose(first[i], choose(second[i], d[i], c[i]), choose(second[i], b[i], a[i]));
        ++free;
      }
    }
    Batch result = batch({});
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Count; ++i)
      result[i] = choose(result[i], slots[diagram_.if_alive][i], slots[diagram_.if_empty][i]);
    return result;
  }

 private:
  // A slot's number is its truth table.
  template <typename Batch>
  HWY_INLINE static void fill_first_slots(const Batch& first, const Batch& second, Batch* slots) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < first.size(); ++i) {
      const std::array of_second{hn::Zero(Tag()), hn::Not(second[i]), second[i], hn::Not(hn::Zero(Tag()))};
#pragma GCC unroll 16
      for (std::size_t table = 0; table < Diagram::first_slots; ++table)
        slots[table][i] = choose(first[i], of_second[table / 4], of_second[table % 4]);
    }
  }

  const Diagram& diagram_;
};

// The cells that lie `across` from these, in vectors that have a row in each word.
HWY_INLINE Bits beside(Bits cells, Coord across) {
  if (across == 0) return cells;
  return across < 0 ? hn::ShiftLeft<1>(cells) : hn::ShiftRight<1>(cells);
}

// A circuit for two lines side by side, `first` and `second`, which have their own sum in common.
template <typename Circuit>
struct Paired {
  HWY_INLINE Row sum(Bits before, Bits alive, Bits after) const {
    const Bits ones = parity(before, alive, after);
    return {alive, ones, carry_of(alive, after, ones)};
  }
  // For the cells of the one line that lies next to `outer`.
  HWY_INLINE Bits next(Bits alive, const Row& outer, const Row& first, const Row& second) const {
    return circuit(alive, add_rows(outer, first, second));
  }

  Circuit circuit;
};

#if !VIVARIUM_AVX512
// With gates of two inputs, this takes 17 a cell where the above would take 23. It came from a random search among
// equivalent circuits, so most of its wires have no meaning that could be named.
template <>
struct Paired<ConwayCircuit> {
  struct Sum {
    Bits alive;
    Bits odd;
    Bits mixed;  // the sum is 1 or 2
  };

  HWY_INLINE static Sum sum(Bits before, Bits alive, Bits after) {
    const Bits differ = before ^ alive;
    return {alive, differ ^ after, differ | (alive ^ after)};
  }
  HWY_INLINE static Bits next(Bits alive, const Sum& outer, const Sum& first, const Sum& second) {
    const Bits inner_odd = first.odd ^ second.odd;
    const Bits first_high = first.odd ^ first.mixed;
    const Bits both_high = first_high & (second.odd ^ second.mixed);
    const Bits a = first_high ^ second.mixed;
    const Bits b = outer.odd ^ second.odd;
    const Bits wrong = hn::AndNot(b, inner_odd) ^ (a ^ outer.mixed);
    return hn::AndNot(wrong, ((a | inner_odd) | b) ^ both_high) & ((b ^ first.odd) | alive);
  }

  ConwayCircuit circuit;
};
#endif

template <typename Circuit>
HWY_INLINE Paired<Circuit> in_pairs(const Circuit& circuit) {
  return {circuit};
}

template <GeneralCircuit Circuit>
HWY_INLINE Circuit in_pairs(const Circuit& circuit) {
  return circuit;
}

// Calls `use` with the cheapest circuit that computes the rule.
template <typename Use>
HWY_INLINE void with_circuit(const Wiring& wiring, const Use& use) {
  switch (wiring.circuit) {
    case Wiring::Circuit::conway: return use(ConwayCircuit());
    case Wiring::Circuit::middling_counts: return use(RuleCircuit<false>(wiring.rule));
    case Wiring::Circuit::any_counts: return use(RuleCircuit<true>(wiring.rule));
    case Wiring::Circuit::exceptions: return use(ExceptionCircuit(wiring.exceptions));
    case Wiring::Circuit::diagram: return use(DiagramCircuit(wiring.diagram));
  }
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
