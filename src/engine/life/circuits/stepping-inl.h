// What the kernels use of the circuits: the cheapest for a rule, and a walk with it over lines that lie side by side.
#if defined(VIVARIUM_CIRCUITS_STEPPING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_STEPPING_INL_H
#undef VIVARIUM_CIRCUITS_STEPPING_INL_H
#else
#define VIVARIUM_CIRCUITS_STEPPING_INL_H
#endif

#include "engine/life/circuits/general-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

// Calls `use` with the cheapest circuit that computes the rule.
template <typename Use>
HWY_INLINE void with_circuit(const Wiring& wiring, const Use& use) {
  const Exceptions& exceptions = wiring.exceptions;
  switch (wiring.circuit) {
    case Wiring::Circuit::conway: return use(ConwayCircuit());
    case Wiring::Circuit::middling_counts: return use(RuleCircuit<false>(wiring.rule));
    case Wiring::Circuit::any_counts: return use(RuleCircuit<true>(wiring.rule));
    case Wiring::Circuit::conway_except: return use(ExceptionCircuit(ConwayCircuit(), exceptions));
    case Wiring::Circuit::counts_except: return use(ExceptionCircuit(RuleCircuit<true>(exceptions.counts), exceptions));
    case Wiring::Circuit::polynomial: return use(PolynomialCircuit(wiring.polynomial));
  }
}

inline constexpr std::size_t most_extra_lines = 3;

// Steps `count` lines, if that is above 0, and some extra ones unless it is a multiple of four. `line(index)` gives
// them, and the one before and after. `put(index, cells)` may write over the line that it is for.
template <typename LineAt, typename Put, typename Circuit>
HWY_INLINE void step_lines(Coord count, const LineAt& line, const Put& put, const Circuit& circuit) {
  Pair behind = pair_of(line(-1), line(0));
  for (Coord at = 0; at < count; at += 2) {
    Pair ahead = pair_of(line(at + 1), line(at + 2));  // NOLINT(misc-const-correctness): see gates-inl.h
    auto [first, second] = next_between(behind, ahead, circuit);
    put(at, first);
    put(at + 1, second);
    behind = ahead;
  }
}

template <typename LineAt, typename Put, GeneralCircuit Circuit>
HWY_INLINE void step_lines(Coord count, const LineAt& line, const Put& put, const Circuit& circuit) {
  Window window;  // NOLINT(cppcoreguidelines-pro-type-member-init): set before use
  window.set_line(3, line(-1));
  for (Coord at = 0; at < count; at += 4) {
    window.set_line(-1, window.line(3));
#pragma GCC unroll 5
    for (Coord index = 0; index <= 4; ++index) window.set_line(index, line(at + index));
    auto [a, b, c, d] = circuit.next(window);
    put(at, a);
    put(at + 1, b);
    put(at + 2, c);
    put(at + 3, d);
  }
}

// The same in place, for vectors that have a row of cells in each word.
template <typename Circuit>
HWY_INLINE void step_rows(Bits* rows, Coord count, const Circuit& circuit) {
  const auto line = [rows](Coord y) VIVARIUM_INLINE {
    return Line{hn::ShiftLeft<1>(rows[y]), rows[y], hn::ShiftRight<1>(rows[y])};
  };
  step_lines(count, line, [rows](Coord y, Bits cells) VIVARIUM_INLINE { rows[y] = cells; }, circuit);
}

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
