#include "engine/life/patch.h"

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

HWY_INLINE void gather(const std::array<const Patch*, 9>& around, Coord first, Coord last, Word* to) {
  for (Coord y = aligned(first); y < last; y += patch_lanes) {
    const Coord band = (y + Patch::side) / Patch::side;
    const Patch* const* three = around.data() + 3 * band;
    const auto rows_of = [&](const Patch* patch)
                             HWY_ATTR { return hn::Load(Tag(), patch->rows.data() + y - (band - 1) * Patch::side); };
    hn::Store(hn::ShiftRight<Patch::side>(rows_of(three[0])) | rows_of(three[1]) |
                  hn::ShiftLeft<Patch::side>(rows_of(three[2])),
              Tag(), to + y);
  }
}

// Here the sums go down the columns first, and are then added across.
template <typename Circuit>
HWY_INLINE Bits next_rows(const Word* from, const Circuit& circuit) {
  const Bits above = hn::LoadU(Tag(), from - 1);
  const Bits alive = hn::LoadU(Tag(), from);
  const Bits ones = parity(hn::LoadU(Tag(), from + 1), above, alive);
  const Bits twos = carry_of(above, alive, ones);
  return circuit(alive, add_rows({alive, hn::ShiftLeft<1>(ones), hn::ShiftLeft<1>(twos)}, {alive, ones, twos},
                                 {alive, hn::ShiftRight<1>(ones), hn::ShiftRight<1>(twos)}));
}

HWY_INLINE Bits next_rows(const Word* from, const DiagramCircuit& circuit) {
  return circuit.next<1>([&](std::size_t /*index*/, Cell way) HWY_ATTR
                         __attribute__((always_inline)) { return beside(hn::LoadU(Tag(), from + way.y), way.x); })[0];
}

// Each generation needs a row less at either end. Gives the buffer that holds the last.
template <typename Circuit>
HWY_NOINLINE const Word* step_rows(Word* from, Word* to, RowRange rows, Coord generations, const Circuit circuit) {
  for (Coord reach = generations - 1; reach >= 0; --reach) {
    for (Coord y = rows.first - reach; y < rows.last + reach; y += patch_lanes)
      hn::StoreU(next_rows(from + y, circuit), Tag(), to + y);
    std::swap(from, to);
  }
  return from;
}

Change advance_patch(const std::array<const Patch*, 9>& around, RowRange rows, const Wiring& wiring, Coord generations,
                     PatchScratch& scratch, Patch& future) {
  rows = {aligned(rows.first), aligned(rows.last + patch_lanes - 1)};
  Word* const start = scratch.rows[0].data() + Patch::margin;
  gather(around, rows.first - generations, rows.last + generations, start);
  const Word* result = nullptr;
  with_circuit(wiring, [&](const auto& circuit) HWY_ATTR {
    result = step_rows(start, scratch.rows[1].data() + Patch::margin, rows, generations, circuit);
  });

  const Word* const present = around[4]->rows.data();
  Word* const next = future.rows.data();
  Bits differences = hn::Zero(Tag());
  for (Coord y = rows.first; y < rows.last; y += patch_lanes) {
    const Bits cells = hn::Load(Tag(), result + y) & hn::Set(Tag(), Patch::cells);
    hn::Store(cells, Tag(), next + y);
    differences = differences | (cells ^ hn::Load(Tag(), present + y));
  }
  std::array<Word, patch_lanes> columns{};
  hn::StoreU(differences, Tag(), columns.data());
  Change change{rows};
  for (const Word word : columns) change.columns |= word;
  if (change.columns == 0) return {};
  while (next[change.rows.first] == present[change.rows.first]) ++change.rows.first;
  while (next[change.rows.last - 1] == present[change.rows.last - 1]) --change.rows.last;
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
