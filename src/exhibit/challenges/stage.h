// A challenge's board on the screen. The visitor moves the camera only to see small cells closer.
#pragma once

#include "exhibit/settings/challenge.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Stage {
 public:
  // The challenge must outlive it.
  explicit Stage(const Challenge& challenge);

  void place(Viewport viewport);
  // Pauses at the attempt's first generation.
  void show(const Attempt& attempt);
  // Whether the whole view has cells that are too small for a finger.
  bool is_too_fine() const;
  bool is_close() const { return close_to_.has_value(); }
  // If it is too fine. The cell stays in its place on the screen.
  void close_in_on(life::Cell cell);
  void draw_back();
  // For a run that may spread, the camera draws back with it.
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

  Simulation simulation;

 private:
  View whole_view() const;
  void aim();

  const Challenge& challenge_;
  double margin_ = 0;  // in cells, around the challenge's view
  double wanted_margin_ = 0;
  std::optional<life::Cell> close_to_;
};

}  // namespace vivarium::exhibit
