// A run for a picture or a film: planned beforehand, so that all of it is in view, and what repeats ends as it began.
#pragma once

#include "engine/analysis/repetition.h"
#include "exhibit/view/afterglow.h"

namespace vivarium::exhibit {

struct ExportPlan {
  life::Generation generations = 0;
  std::int64_t ticks = 1;
  std::optional<analysis::Repetition> loop;  // `generations` is a multiple of its period
};

class ExportRun {
 public:
  // `stop` makes it throw. A loop is played unseen at first, until its trails are those of every later round.
  ExportRun(const Board& start, ExportPlan plan, base::Size size, std::stop_token stop);

  // Whether the flash guard would step in, within the first ten seconds. A clip itself is never guarded: that would
  // blur a blinker into a cross, and differently in each round of a loop.
  static bool flashes(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop);

  const Afterglow& afterglow() const { return afterglow_; }
  const View& view() const { return camera_.view(); }
  life::Surface surface() const { return surface_; }

  void tick(bool guarded = false);

 private:
  double rate() const {
    return static_cast<double>(plan_.generations) / base::Seconds(base::Ticks(plan_.ticks)).count();
  }
  life::Cell travel_in(life::Generation generations) const;
  void step(life::Universe& cells, life::Generation generations) const;
  life::Box subject() const;
  CellWindow read(life::BlockArea window) const;
  void aim();

  ExportPlan plan_;
  life::Surface surface_;
  std::stop_token stop_;
  std::unique_ptr<life::Universe> cells_;
  std::int64_t now_ = 0;
  View first_view_;
  Camera camera_;
  Afterglow afterglow_;
};

}  // namespace vivarium::exhibit
