#include "exhibit/lab/stamp.h"

namespace vivarium::exhibit {

Stamp::Stamp(const Source& source, MemoryBudget budget) : preset_id_(source.preset_id) {
  life::Pattern cells = cells_of(*make_universe(life::open_plane, {}, source.cells));
  budget.check(cells.runs().size() * sizeof(life::Run), budget.stamp());
  cells.shift(life::Cell{} - cells.bounds().center());
  for (const life::Run run : cells.runs()) cell_count_ += static_cast<std::size_t>(run.length);
  cells_ = std::make_shared<const life::Pattern>(std::move(cells));
}

life::Box Stamp::bounds() const {
  const life::Box box = cells_->bounds();
  const life::Cell first = placed(box.corner());
  const life::Cell last = placed({box.right() - 1, box.bottom() - 1});
  return life::hull({first.x, first.y, 1, 1}, {last.x, last.y, 1, 1});
}

void Stamp::for_runs(life::Cell at, const std::function<void(std::span<const life::Run>)>& use) const {
  constexpr std::size_t batch_size = 1U << 16U;
  std::vector<life::Run> batch;
  for (const life::Run run : cells_->runs()) {
    const life::Coord piece = right_.y == 0 ? run.length : 1;  // turned on end, a run falls into single cells
    for (life::Coord x = run.x; x < run.x + run.length; x += piece) {
      const life::Cell start = at + placed({right_.x < 0 ? x + piece - 1 : x, run.y});
      batch.push_back({start.x, start.y, piece});
      if (batch.size() == batch_size) use(std::exchange(batch, {}));
    }
  }
  use(batch);
}

void Stamp::turn_clockwise() {
  for (life::Cell* way : {&right_, &down_}) *way = {-way->y, way->x};
}

void Stamp::flip_sideways() {
  for (life::Cell* way : {&right_, &down_}) way->x = -way->x;
}

}  // namespace vivarium::exhibit
