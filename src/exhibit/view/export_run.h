// A run for a picture or a film: planned beforehand, so that all of it is in view, and what repeats ends as it began.
#pragma once

#include "engine/analysis/repetition.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

struct ExportPlan {
  life::Generation generations = 0;
  std::int64_t ticks = 1;
  std::optional<analysis::Repetition> loop;  // `generations` is a multiple of its period
  life::Box subject;                         // what to look at; if it is empty, all the cells
  life::Generation stride = 1;               // as in Simulation
};

class ExportRun {
 public:
  // `stop` makes it throw. A loop is played unseen at first, until its trails are those of every later round.
  ExportRun(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop);
  ExportRun(const ExportRun&) = delete;
  ExportRun& operator=(const ExportRun&) = delete;

  // Whether the flash guard would step in, within the first ten seconds. An export itself is never guarded: that would
  // blur a blinker into a cross, and differently in each round of a loop.
  static bool flashes(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop);

  const Simulation& simulation() const { return simulation_; }

  void tick(bool guarded = false);

 private:
  life::Cell travel_in(life::Generation generations) const;
  void check() const;
  life::Box subject() const;
  void aim();

  ExportPlan plan_;

  std::stop_token stop_;
  std::optional<base::Message> failure_;
  Simulation simulation_;
  std::int64_t now_ = 0;
  View first_view_;
};

}  // namespace vivarium::exhibit
