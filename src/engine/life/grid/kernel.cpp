#include "engine/life/grid/kernel.h"

#include <bit>

#include "engine/life/universe.h"

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/grid/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "engine/life/circuits/stepping-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

constexpr auto lanes = static_cast<Coord>(hn::MaxLanes(Tag()));

// Exchanges the upper right and lower left quarters of each square of 2 * Side bits.
template <int Side>
HWY_INLINE void transpose_squares(Word* words) {
  const Bits low = hn::Set(Tag(), ~Word{0} / ((Word{1} << Side) + 1));
  for (Coord square = 0; square < word_bits; square += 2 * Coord{Side}) {
    for (Word* upper = words + square * lanes; upper < words + (square + Side) * lanes; upper += lanes) {
      const Bits first = hn::Load(Tag(), upper);
      const Bits second = hn::Load(Tag(), upper + Side * lanes);
      const Bits differing = (hn::ShiftRight<Side>(first) ^ second) & low;
      hn::Store(first ^ hn::ShiftLeft<Side>(differing), Tag(), upper);
      hn::Store(second ^ differing, Tag(), upper + Side * lanes);
    }
  }
  if constexpr (Side > 1) transpose_squares<Side / 2>(words);
}

void transpose(Slab& slab) {
  for (Coord y = 0; y < slab.rows(); ++y) {
    for (Coord x = 0; x < slab.columns(); x += word_bits) transpose_squares<32>(slab.row(y) + x * lanes);
  }
}

// What lies past the tile's last column or row is rubbish, and is kept from the tile by setting the first of it anew.
void fill_side_rims(Slab& slab) {
  const Word wrapping = slab.tile().wraps_across ? ~Word{0} : 0;
  const Coord end = slab.columns() * lanes;
  const Coord last = slab.place(slab.tile().with_halo.width - 1);
  for (Coord y = 0; y < slab.rows(); ++y) {
    Word* row = slab.row(y);
    const Bits before = hn::LoadU(Tag(), row + end - lanes - 1);
    hn::Store(hn::LoadU(Tag(), row + 1), Tag(), row + end);
    hn::Store(before, Tag(), row - lanes);
    row[-lanes] = row[last] & wrapping;
    row[last + lanes] = row[0] & wrapping;
  }
}

void fill_top_and_bottom_rims(Slab& slab) {
  const Coord last_line = slab.tile().with_halo.height - 1;
  const auto last_band = static_cast<int>(last_line / slab.rows());
  const Bits wrapping = hn::Set(Tag(), slab.tile().wraps_down ? 1 : 0);
  const Bits in_last_band = hn::Set(Tag(), Word{1} << last_band);
  const Word* const top = slab.row(0);
  const Word* const bottom = slab.row(slab.rows() - 1);
  const Word* const last = slab.row(last_line % slab.rows());
  Word* const past_last = slab.row(last_line % slab.rows() + 1);
  Word* const above = slab.row(-1);
  Word* const below = slab.row(slab.rows());
  for (Coord at = -lanes, end = slab.columns() * lanes; at <= end; at += lanes) {
    const Bits first = hn::Load(Tag(), top + at);
    const Bits wrapped = hn::ShiftRightSame(hn::Load(Tag(), last + at), last_band) & wrapping;
    hn::Store(hn::ShiftLeft<1>(hn::Load(Tag(), bottom + at)) | wrapped, Tag(), above + at);
    Bits next = hn::ShiftRight<1>(first);
    if (past_last != below) {
      hn::Store(next, Tag(), below + at);
      next = hn::Load(Tag(), past_last + at);
    }
    hn::Store(hn::AndNot(in_last_band, next) | hn::ShiftLeftSame(first & wrapping, last_band), Tag(), past_last + at);
  }
}

// The results go over the row above.
template <typename Circuit>
HWY_INLINE void step_row(Word* above, const Word* row, const Word* below, Coord columns, const Circuit& circuit) {
  const auto column = [=](Coord x) VIVARIUM_INLINE {
    return Line{hn::Load(Tag(), above + x * lanes), hn::Load(Tag(), row + x * lanes),
                hn::Load(Tag(), below + x * lanes)};
  };
  step_lines(
      columns, column, [=](Coord x, Bits cells) VIVARIUM_INLINE { hn::Store(cells, Tag(), above + x * lanes); },
      circuit);
}

template <typename Circuit>
HWY_NOINLINE void step_slab(Slab& slab, Coord generations, const Circuit circuit) {
  for (; generations > 0; --generations) {
    fill_side_rims(slab);
    fill_top_and_bottom_rims(slab);
    for (Coord y = 0; y < slab.rows(); ++y)
      step_row(slab.row(y - 1), slab.row(y), slab.row(y + 1), slab.columns(), circuit);
    slab.move_rows_down();
  }
}

void advance_tile(const Pass& pass, Coord index, Slab& slab) {
  slab.copy_in(pass.from, tile_of(pass.from.size(), pass.edges, index, pass.generations), lanes);
  transpose(slab);
  with_circuit(pass.wiring, [&](const auto& circuit) HWY_ATTR { step_slab(slab, pass.generations, circuit); });
  transpose(slab);
  slab.copy_out(pass.to);
}

// These two are plain code. They are here to get the instruction that counts bits, where there is one.
std::uint64_t count_words(std::span<const Word> words) {
  std::uint64_t count = 0;
  for (const Word word : words) count += static_cast<std::uint64_t>(std::popcount(word));
  return count;
}

void count_word_pieces(Word cells, Coord width, std::uint64_t* counts) {
  const Word piece = low_bits(width);
  for (; cells != 0; cells = width < word_bits ? cells >> width : 0)
    *counts++ += static_cast<std::uint64_t>(std::popcount(cells & piece));
}

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(advance_tile);
HWY_EXPORT(count_words);
HWY_EXPORT(count_word_pieces);
HWY_EXPORT(target_name);

void step_tile(const Pass& pass, Coord tile, Slab& slab) { HWY_DYNAMIC_DISPATCH(advance_tile)(pass, tile, slab); }

std::uint64_t count_cells(std::span<const Word> words) { return HWY_DYNAMIC_DISPATCH(count_words)(words); }

void count_pieces(Word cells, Coord width, std::uint64_t* counts) {
  HWY_DYNAMIC_DISPATCH(count_word_pieces)(cells, width, counts);
}

std::string_view instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace vivarium::life
#endif
