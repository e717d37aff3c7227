// What the rules' circuits are made of. They are bit-sliced: every bit of a vector is a cell of its own, and numbers
// are held one vector to a binary digit.
//
// Highway includes each `-inl.h` file once for each instruction set, hence the toggling guards. Local structs of
// vectors are not declared const in them, since GCC would then keep those in memory.
#if defined(VIVARIUM_CIRCUITS_GATES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_GATES_INL_H
#undef VIVARIUM_CIRCUITS_GATES_INL_H
#else
#define VIVARIUM_CIRCUITS_GATES_INL_H
#endif

#include <hwy/highway.h>

#include <array>

#include "engine/life/bitmap.h"

#undef VIVARIUM_AVX512
#define VIVARIUM_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)  // a newer target has a lower number

// For lambdas, as HWY_INLINE is for functions.
#undef VIVARIUM_INLINE
#define VIVARIUM_INLINE HWY_ATTR __attribute__((always_inline))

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
#define VIVARIUM_GATE(name, formula) \
  HWY_INLINE Bits name(Bits a, Bits b, Bits c) { return formula; }
#endif

VIVARIUM_GATE(choose, (c ^ (a & (b ^ c))))
VIVARIUM_GATE(plus_product, (a ^ (b & c)))

// Cells, between their neighbors on two opposite sides. Three lines side by side make 3x3 blocks.
struct Line {
  Bits before;
  Bits alive;
  Bits after;
};

// The live cells in each 3x3 block, its center included.
struct Total {
  Bits ones;
  Bits twos;
  Bits fours;
  Bits eights;
};

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
