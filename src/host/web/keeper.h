// Keeps the lab's drawing, Play's board and the solved challenges in the browser's storage.
#pragma once

#include "exhibit/app/actions.h"

namespace vivarium::web {

class Keeper {
 public:
  // Gives the exhibit what was kept. After a reload, it adds what leads back to where the visitor was.
  void offer(exhibit::Options& options, std::vector<exhibit::Command>& commands);
  // Writes whatever has changed. Gives a failure that the visitor should hear of.
  std::optional<base::AutosaveFailed> keep(const exhibit::Exhibit& exhibit);

 private:
  exhibit::Records records_;
  int lab_run_ = -1;
  std::optional<exhibit::Board> play_;
  bool has_complained_ = false;
};

}  // namespace vivarium::web
