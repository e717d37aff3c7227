// Sixteen leaves are 64 rows of one word each, which fit in the registers of AVX-512. Each lane holds a strip of
// consecutive rows, one to a vector, so that the rows above and below are simply the vectors before and after.
// What comes in from beyond the square is wrong, but moves only a cell a generation, and never reaches the center.
#include "engine/life/leaf.h"

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/plane/leaf_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "engine/life/circuits/stepping-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

constexpr std::size_t leaf_lanes = hn::MaxLanes(Tag());
constexpr std::size_t strip = 64 / leaf_lanes;  // rows

using Staging = std::array<Word, 64>;

// Where the word with rows 4 * band to 4 * band + 3 of a column of leaves goes.
constexpr std::size_t place_of(std::size_t band, std::size_t column) {
  return (band * 4 % strip + column) * leaf_lanes + band * 4 / strip;
}

template <int Width>
HWY_INLINE void exchange_pieces(Bits& one, Bits& other) {
  const Bits kept = hn::Set(Tag(), Width == 32 ? Word{0xffffffff} : Word{0xffff0000ffff});
  const Bits lows = choose(kept, one, hn::ShiftLeft<Width>(other));
  other = choose(kept, hn::ShiftRight<Width>(one), other);
  one = lows;
}

// Between four rows of each of four leaves, and four whole rows. It is its own inverse.
HWY_INLINE void transpose(Bits* rows) {
#pragma GCC unroll 2
  for (std::size_t at = 0; at < strip; at += 4) {
    exchange_pieces<32>(rows[at], rows[at + 2]);
    exchange_pieces<32>(rows[at + 1], rows[at + 3]);
    exchange_pieces<16>(rows[at], rows[at + 1]);
    exchange_pieces<16>(rows[at + 2], rows[at + 3]);
  }
}

// Each lane gets the cells of the lane that is `By` further on.
template <std::size_t By>
HWY_INLINE Bits lanes_on(Bits cells) {
  const auto from = (hn::Iota(Tag(), By))&hn::Set(Tag(), leaf_lanes - 1);
  return hn::TableLookupLanes(cells, hn::IndicesFromVec(Tag(), from));
}

template <typename Circuit>
HWY_NOINLINE void step_staged(Staging& words, Generation generations, const Circuit circuit) {
  std::array<Bits, strip + 2> with_rim;  // NOLINT(cppcoreguidelines-pro-type-member-init): set before use
  Bits* const rows = &with_rim[1];
#pragma GCC unroll 8
  for (std::size_t y = 0; y < strip; ++y) rows[y] = hn::Load(Tag(), &words[y * leaf_lanes]);
  transpose(rows);
  for (; generations > 0; --generations) {
    with_rim.front() = lanes_on<leaf_lanes - 1>(rows[strip - 1]);
    with_rim.back() = lanes_on<1>(rows[0]);
    step_rows(rows, strip, circuit);
  }
  transpose(rows);
#pragma GCC unroll 8
  for (std::size_t y = 0; y < strip; ++y) hn::Store(rows[y], Tag(), &words[y * leaf_lanes]);
}

void step_leaves(const SixteenLeaves& around, const Wiring& wiring, Generation generations, FourLeaves& center) {
  alignas(64) Staging words;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled at once
#pragma GCC unroll 64
  for (std::size_t index = 0; index < 64; ++index) {
    const std::size_t leaf = index / 4;
    words[place_of(leaf / 4 * 4 + index % 4, leaf % 4)] = around[leaf]->words[index % 4];
  }
  with_circuit(wiring, [&](const auto& circuit) HWY_ATTR { step_staged(words, generations, circuit); });
#pragma GCC unroll 16
  for (std::size_t index = 0; index < 16; ++index) {
    const std::size_t leaf = index / 4;
    center[leaf].words[index % 4] = words[place_of(4 + leaf / 2 * 4 + index % 4, 1 + leaf % 2)];
  }
}

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(step_leaves);

void step_center(const SixteenLeaves& around, const Wiring& wiring, Generation generations, FourLeaves& center) {
  HWY_DYNAMIC_DISPATCH(step_leaves)(around, wiring, generations, center);
}

}  // namespace vivarium::life
#endif
