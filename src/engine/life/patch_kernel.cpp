#include "engine/life/patch.h"

#include <bit>
#include <utility>

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/patch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "engine/life/circuit-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

constexpr auto patch_lanes = static_cast<Coord>(hn::MaxLanes(Tag()));

// Vectors start on multiples of their length, so that none lies across two patches.
constexpr Coord aligned(Coord row) { return row & -patch_lanes; }

// A bit for each lane that is not all zeros.
HWY_INLINE Word lanes_with_cells(Bits cells) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), cells != hn::Zero(Tag()), bits.data());
  return bits[0];
}

// Also empties those rows of `spare`. Gives the rows that have live cells.
HWY_INLINE RowRange gather(const std::array<const Patch*, 9>& around, Coord first, Coord last, Word* to, Word* spare) {
  Word live = 0;  // a bit for each row, from the top of the margin
  for (Coord y = aligned(first); y < last; y += patch_lanes) {
    const Coord band = (y + Patch::side) / Patch::side;
    const Patch* const* three = around.data() + 3 * band;
    const auto rows_of = [&](const Patch* patch)
                             HWY_ATTR { return hn::Load(Tag(), patch->rows.data() + y - (band - 1) * Patch::side); };
    const Bits cells = hn::ShiftRight<Patch::side>(rows_of(three[0])) | rows_of(three[1]) |
                       hn::ShiftLeft<Patch::side>(rows_of(three[2]));
    hn::Store(cells, Tag(), to + y);
    hn::Store(hn::Zero(Tag()), Tag(), spare + y);
    live |= lanes_with_cells(cells) << (y + Patch::margin);
  }
  return {std::countr_zero(live) - Patch::margin, static_cast<Coord>(std::bit_width(live)) - Patch::margin};
}

// Here the sums go down the columns first, and are then added across.
template <typename Circuit>
HWY_INLINE std::array<Bits, 1> next_rows(const Word* from, const Circuit& circuit) {
  const Bits above = hn::LoadU(Tag(), from - 1);
  const Bits alive = hn::LoadU(Tag(), from);
  const Bits ones = parity(hn::LoadU(Tag(), from + 1), above, alive);
  const Bits twos = carry_of(above, alive, ones);
  return {circuit(alive, add_rows({alive, hn::ShiftLeft<1>(ones), hn::ShiftLeft<1>(twos)}, {alive, ones, twos},
                                  {alive, hn::ShiftRight<1>(ones), hn::ShiftRight<1>(twos)}))};
}

template <GeneralCircuit Circuit>
HWY_INLINE std::array<Bits, 2> next_rows(const Word* from, const Circuit& circuit) {
  return circuit.template next<2>([&](std::size_t index, Cell way) HWY_ATTR __attribute__((always_inline)) {
    return beside(hn::LoadU(Tag(), from + static_cast<Coord>(index) * patch_lanes + way.y), way.x);
  });
}

// Each generation needs a row less at either end, and can bring to life only one more. Gives the buffer that holds the
// last.
template <typename Circuit>
HWY_NOINLINE const Word* step_rows(Word* from, Word* to, RowRange rows, RowRange live, Coord generations,
                                   const Circuit circuit) {
  for (Coord reach = generations - 1; reach >= 0; --reach) {
    const Coord last = std::min(rows.last + reach, ++live.last);
    for (Coord y = std::max(rows.first - reach, --live.first); y < last;) {
      for (const Bits next : next_rows(from + y, circuit))
        hn::StoreU(next, Tag(), to + std::exchange(y, y + patch_lanes));
    }
    std::swap(from, to);
  }
  return from;
}

Change advance_patch(const std::array<const Patch*, 9>& around, RowRange rows, const Wiring& wiring, Coord generations,
                     PatchScratch& scratch, Patch& future) {
  rows = {aligned(rows.first), aligned(rows.last + patch_lanes - 1)};
  Word* const start = scratch.rows[0].data() + Patch::margin;
  Word* const spare = scratch.rows[1].data() + Patch::margin;
  const RowRange live = gather(around, rows.first - generations, rows.last + generations, start, spare);
  if (live.empty()) return {};
  // Beyond these, nothing lives now or will.
  rows = {std::max(rows.first, aligned(live.first - generations)),
          std::min(rows.last, aligned(live.last + generations + patch_lanes - 1))};
  if (rows.empty()) return {};
  const Word* result = nullptr;
  with_circuit(wiring, [&](const auto& circuit)
                           HWY_ATTR { result = step_rows(start, spare, rows, live, generations, circuit); });

  const Word* const present = around[4]->rows.data();
  Word* const next = future.rows.data();
  Bits differences = hn::Zero(Tag());
  Word changed = 0;  // a bit for each row
  for (Coord y = rows.first; y < rows.last; y += patch_lanes) {
    const Bits cells = hn::Load(Tag(), result + y) & hn::Set(Tag(), Patch::cells);
    hn::Store(cells, Tag(), next + y);
    const Bits difference = cells ^ hn::Load(Tag(), present + y);
    differences = differences | difference;
    changed |= lanes_with_cells(difference) << y;
  }
  if (changed == 0) return {};
  std::array<Word, patch_lanes> columns{};
  hn::StoreU(differences, Tag(), columns.data());
  Change change{{std::countr_zero(changed), static_cast<Coord>(std::bit_width(changed))}};
  for (const Word word : columns) change.columns |= word;
  return change;
}

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(advance_patch);

Change step_patch(const std::array<const Patch*, 9>& around, RowRange rows, const Wiring& wiring, Coord generations,
                  PatchScratch& scratch, Patch& future) {
  return HWY_DYNAMIC_DISPATCH(advance_patch)(around, rows, wiring, generations, scratch, future);
}

}  // namespace vivarium::life
#endif
