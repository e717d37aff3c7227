// Sets single cells for the strokes of Draw and Erase. They are undone together, up to the next begin_step().
#pragma once

#include <vector>

#include "exhibit/lab/changes.h"

namespace vivarium::exhibit {

class Pencil {
 public:
  Pencil(Simulation& simulation, Changes& changes, const Tasks& tasks)
      : simulation_(simulation), changes_(changes), tasks_(tasks) {}

  void begin_step() { remembered_ = false; }
  void set(life::Cell cell, life::State state);
  // Forgets the cells that are still waiting.
  void drop() { waiting_.clear(); }

 private:
  void flush();

  Simulation& simulation_;
  Changes& changes_;
  const Tasks& tasks_;
  bool remembered_ = false;
  // A large board takes long to copy, so its cells are set in batches, by tasks.
  std::vector<std::pair<life::Cell, life::State>> waiting_;
  std::weak_ptr<const void> batch_;  // lives as long as the task that sets one
};

}  // namespace vivarium::exhibit
