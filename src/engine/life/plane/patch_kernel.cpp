#include "engine/life/plane/patch.h"

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/plane/patch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "engine/life/circuits/stepping-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

constexpr std::size_t batch_size = hn::MaxLanes(Tag());
constexpr auto patch_lanes = static_cast<Coord>(batch_size);

template <typename Item>
using PerLane = std::array<Item, batch_size>;

// A bit for each lane that is not all zeros.
HWY_INLINE Word lanes_with_cells(Bits cells) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), cells != hn::Zero(Tag()), bits.data());
  return bits[0];
}

Rows surround_patch(const std::array<const Patch*, 9>& around, Surrounded& copy) {
  Rows live = 0;
#pragma GCC unroll 16
  for (Coord y = -Patch::margin; y < Patch::side + Patch::margin; y += patch_lanes) {
    const Coord band = (y + Patch::side) / Patch::side;
    const Patch* const* three = around.data() + 3 * band;
    const auto rows_of = [&](const Patch* patch)
                             HWY_ATTR { return hn::Load(Tag(), patch->rows.data() + y - (band - 1) * Patch::side); };
    const Bits cells = hn::ShiftRight<Patch::side>(rows_of(three[0])) | rows_of(three[1]) |
                       hn::ShiftLeft<Patch::side>(rows_of(three[2]));
    hn::Store(cells, Tag(), copy.rows.data() + y + Patch::margin);
    live |= lanes_with_cells(cells) << (y + Patch::margin);
  }
  return live;
}

// Exchanges lane i of vector j with lane j of vector i.
HWY_INLINE void transpose_lanes([[maybe_unused]] PerLane<Bits>& vectors) {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 3
  for (std::size_t done = 1; done < batch_size; done *= 2) {
    const PerLane<Bits> old = vectors;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < batch_size / 2; ++i) {
      vectors[i] = hn::ConcatEven(Tag(), old[2 * i + 1], old[2 * i]);
      vectors[i + batch_size / 2] = hn::ConcatOdd(Tag(), old[2 * i + 1], old[2 * i]);
    }
  }
#endif
}

// As many jobs as there are lanes. All step the same number of rows, each at a place of its own in its patch. Here,
// rows are counted from a margin above that place.
class Batch {
 public:
  // Takes the first jobs. Lanes that are left over repeat the last.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): load() sets the rows
  HWY_INLINE explicit Batch(std::span<const PatchJob> jobs) {
    for (std::size_t lane = 0; lane < batch_size; ++lane) {
      jobs_[lane] = &jobs[std::min(lane, jobs.size() - 1)];
      height_ = std::max(height_, units(jobs_[lane]->rows.height(), patch_lanes) * patch_lanes);
    }
    for (std::size_t lane = 0; lane < batch_size; ++lane) {
      tops_[lane] = std::min(jobs_[lane]->rows.first - Patch::margin, Patch::side - height_);
      live_ |= jobs_[lane]->live >> tops_[lane] & low_bits(height_ + 2 * Patch::margin);
    }
  }

  HWY_INLINE void load() {
    for (Coord y = 0; y < height_ + 2 * Patch::margin; y += patch_lanes) {
      PerLane<Bits> square;
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < batch_size; ++lane)
        square[lane] = hn::LoadU(Tag(), jobs_[lane]->from->rows.data() + tops_[lane] + y);
      transpose_lanes(square);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < batch_size; ++i) (rows_.data() + y)[i] = (old_rows_.data() + y)[i] = square[i];
    }
    for (std::size_t i = 0; i < most_extra_lines; ++i)
      (rows_.data() + height_ + 2 * Patch::margin)[i] = hn::Zero(Tag());
  }

  // Each generation needs a row less at either end, and can bring to life only one more.
  template <typename Circuit>
  HWY_INLINE void step(Coord generations, const Circuit& circuit) {
    RowRange live = RowRange::of(live_);
    for (Coord to_come = generations - 1; to_come >= 0; --to_come) {
      live = {live.first - 1, live.last + 1};
      const Coord first = std::max(Patch::margin - to_come, live.first);
      const Coord last = std::min(Patch::margin + height_ + to_come, live.last);
      step_rows(rows_.data() + first, last - first, circuit);
    }
  }

  HWY_INLINE void store() const {
    Bits anywhere = hn::Zero(Tag());
    Bits west_edge = anywhere;
    Bits east_edge = anywhere;
    Bits row = hn::Set(Tag(), Rows{1} << Patch::margin);
    for (Coord y = 0; y < height_; y += patch_lanes) {
      PerLane<Bits> square;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < batch_size; ++i, row = row + row) {
        const auto at = static_cast<std::size_t>(Patch::margin + y) + i;
        const auto if_changed = [&](Word columns) VIVARIUM_INLINE {
          return hn::IfThenZeroElse(((rows_[at] ^ old_rows_[at]) & hn::Set(Tag(), columns)) == hn::Zero(Tag()), row);
        };
        anywhere = anywhere | if_changed(Patch::cells);
        west_edge = west_edge | if_changed(Patch::west_edge);
        east_edge = east_edge | if_changed(Patch::east_edge);
        square[i] = rows_[at] & hn::Set(Tag(), Patch::cells);
      }
      transpose_lanes(square);
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < batch_size; ++lane)
        hn::StoreU(square[lane], Tag(), jobs_[lane]->to->rows.data() + tops_[lane] + y);
    }
    report(anywhere, &Change::anywhere);
    report(west_edge, &Change::west_edge);
    report(east_edge, &Change::east_edge);
  }

 private:
  HWY_INLINE void report(Bits changed, Rows Change::* part) const {
    PerLane<Rows> rows{};
    hn::StoreU(changed, Tag(), rows.data());
    for (std::size_t lane = 0; lane < batch_size; ++lane) jobs_[lane]->change->*part = rows[lane] << tops_[lane];
  }

  std::array<Bits, word_bits + most_extra_lines> rows_;
  std::array<Bits, word_bits> old_rows_;
  PerLane<const PatchJob*> jobs_{};
  PerLane<Coord> tops_{};
  Coord height_ = 0;
  Rows live_ = 0;
};

template <typename Circuit>
HWY_NOINLINE void step_batches(std::span<const PatchJob> jobs, Coord generations, const Circuit circuit) {
  for (std::size_t first = 0; first < jobs.size(); first += batch_size) {
    Batch batch(jobs.subspan(first));
    batch.load();
    batch.step(generations, circuit);
    batch.store();
  }
}

void advance_patches(std::span<const PatchJob> jobs, const Wiring& wiring, Coord generations) {
  with_circuit(wiring, [&](const auto& circuit) HWY_ATTR { step_batches(jobs, generations, circuit); });
}

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(surround_patch);
HWY_EXPORT(advance_patches);

Rows surround(const std::array<const Patch*, 9>& around, Surrounded& copy) {
  return HWY_DYNAMIC_DISPATCH(surround_patch)(around, copy);
}

void step_patches(std::span<const PatchJob> jobs, const Wiring& wiring, Coord generations) {
  HWY_DYNAMIC_DISPATCH(advance_patches)(jobs, wiring, generations);
}

}  // namespace vivarium::life
#endif
