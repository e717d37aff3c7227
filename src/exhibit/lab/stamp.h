// Cells that are held ready to be put on the board: a preset, or what was pasted. Turning it costs the same at any
// size.
#pragma once

#include <memory>
#include <string>

#include "exhibit/board/memory_budget.h"
#include "exhibit/board/source.h"

namespace vivarium::exhibit {

class Stamp {
 public:
  // Throws if the source has too many cells.
  Stamp(const Source& source, MemoryBudget budget);

  const std::string& preset_id() const { return preset_id_; }
  // Around (0, 0), which goes under the pointer.
  life::Box bounds() const;
  std::size_t cell_count() const { return cell_count_; }
  // Gives its runs a few at a time, in no order, as they lie when it is put at `at`.
  void for_runs(life::Cell at, const std::function<void(std::span<const life::Run>)>& use) const;

  void turn_clockwise();
  void flip_sideways();

 private:
  life::Cell placed(life::Cell cell) const {
    return {cell.x * right_.x + cell.y * down_.x, cell.x * right_.y + cell.y * down_.y};
  }

  std::string preset_id_;
  std::shared_ptr<const life::Pattern> cells_;
  std::size_t cell_count_ = 0;
  // Where a step to the right and a step down now lead.
  life::Cell right_{1, 0};
  life::Cell down_{0, 1};
};

}  // namespace vivarium::exhibit
