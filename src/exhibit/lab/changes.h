// Makes changes to a simulation's document: undoably, within the memory budget, and as a task where they are costly.
#pragma once

#include "exhibit/board/history.h"
#include "exhibit/lab/tasks.h"

namespace vivarium::exhibit {

struct Change {
  // It may be run by a job, on a copy, so it must own what it uses.
  base::Stoppable<void, Document&> apply;
  double cost = 0;                     // as the bytes of a grid that would cost the same to go over
  std::function<void()> then = [] {};  // once it is made
  bool continues_step = false;         // it is undone along with the change before
  bool keeps_strokes = false;          // it is part of one
};

// Of going over all of its cells.
double cost_of(const Board& board);
double cost_of(const Source& source, life::Surface chosen);
// Of so many, one by one.
inline double cost_of_cells(std::size_t count) { return 8 * static_cast<double>(count); }

class Changes {
 public:
  Changes(Simulation& simulation, Tasks& tasks, MemoryBudget budget)
      : history(budget.history()), simulation_(simulation), tasks_(tasks), budget_(budget) {}

  MemoryBudget budget() const { return budget_; }

  // A failure gets a notice, and leaves the document as it was. A costly one is ignored while a task holds commands
  // back.
  void make(Change change);
  void undo();
  void redo();
  // Undoes the last step for good, unless the document still has that run.
  void take_back(int run_id);

  History history;
  // Hears of each change, and whether it brought another board.
  std::function<void(bool is_other_board)> on_change = [](bool /*is_other_board*/) {};

 private:
  void land(const Change& change, Document changed);
  void show(const std::function<void(Document&)>& apply);

  Simulation& simulation_;
  Tasks& tasks_;

  MemoryBudget budget_;
};

}  // namespace vivarium::exhibit
