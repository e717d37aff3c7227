// Cells as a list of runs: the form for the few that are drawn, copied or stamped. Tree holds any number.
#pragma once

#include <functional>
#include <vector>

#include "engine/life/space.h"

namespace vivarium::life {

using RunVisitor = std::function<void(Run)>;

class Pattern {
 public:
  // Runs come in reading order. One that goes on from the last is joined to it.
  void append(Run run);
  void shift(Cell offset);

  const std::vector<Run>& runs() const { return runs_; }
  Box bounds() const { return bounds_; }

  bool operator==(const Pattern&) const = default;

 private:
  std::vector<Run> runs_;
  Box bounds_;
};

}  // namespace vivarium::life
