// Cells that are held ready to be put on the board: a preset, what was pasted, or a selection that is being moved.
// Turning it costs the same at any size.
#pragma once

#include <memory>
#include <string>

#include "exhibit/board/memory_budget.h"
#include "exhibit/board/source.h"

namespace vivarium::exhibit {

class Stamp {
 public:
  using RunUser = std::function<void(std::span<const life::Run>)>;

  // These two throw if there are too many cells.
  Stamp(const Source& source, MemoryBudget budget);
  // On a torus, the box may reach across the seam.
  Stamp(const Board& board, life::Box box, MemoryBudget budget);

  const std::string& preset_id() const { return preset_id_; }
  // The one that it was made for.
  const life::Rule& rule() const { return rule_; }
  // Of History or Super, other than where cells have been.
  bool has_marks() const;
  // Its cells and their empty margin, around (0, 0), which goes under the pointer.
  life::Box frame() const { return placed(frame_); }
  life::Box bounds() const { return placed(cells_->bounds()); }
  std::size_t cell_count() const { return cell_count_; }

  // Gives its runs a few at a time, in no order, as they lie when it is put at `at`. It wraps if the surface does.
  void for_runs(life::Cell at, life::Surface surface, const RunUser& use) const;
  // Whether some of its cells would be left out there.
  bool is_cut(life::Cell at, const Board& board) const;
  // For Board::set and Document::edit, which then throw if they are stopped. It must outlive what it gives.
  // Their states are those of that board's rule.
  Board::RunSource runs_at(life::Cell at, const Board& board, std::stop_token stop) const;

  void turn_clockwise();
  void flip_sideways();
  void flip_upside_down();
  // By a generation, alone on the open plane. Its frame grows if it must.
  void advance(const life::Rule& rule, MemoryBudget budget);
  // The other way, which only what repeats can go. Throws for anything else.
  void retreat(const life::Rule& rule, MemoryBudget budget);
  static constexpr double cost_of_retreat = 1 << 24;  // it may take a second to find that it cannot

 private:
  std::unique_ptr<life::Universe> alone(const life::Rule& rule, MemoryBudget budget) const;
  void hold(life::Pattern cells, life::Box frame, MemoryBudget budget);
  void hold_centered(life::Pattern cells, life::Box frame, MemoryBudget budget);
  bool wraps(life::Cell at, life::Surface surface) const;
  life::Box placed(life::Box box) const;
  life::Cell placed(life::Cell cell) const {
    return {cell.x * right_.x + cell.y * down_.x, cell.x * right_.y + cell.y * down_.y};
  }

  std::string preset_id_;
  life::Rule rule_;
  std::shared_ptr<const life::Pattern> cells_;
  life::Box frame_;
  std::size_t cell_count_ = 0;
  // Where a step to the right and a step down now lead.
  life::Cell right_{1, 0};
  life::Cell down_{0, 1};
};

}  // namespace vivarium::exhibit
