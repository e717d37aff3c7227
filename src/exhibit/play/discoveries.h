// Looks for named objects in Play, and points them out one at a time.
#pragma once

#include <set>

#include "base/job.h"
#include "exhibit/lab/labels.h"

namespace vivarium::exhibit {

struct Discovery {
  static constexpr base::Ticks fade{15};

  Sighting sighting;
  life::Box box;
  base::Point lag;  // in cells: the ring glides after a spaceship
  base::Ticks age{0};
  base::Ticks left{0};

  float presence() const { return base::smooth(base::Seconds(std::min(age, left)) / fade); }
};

class Discoveries {
 public:
  const std::optional<Discovery>& shown() const { return shown_; }
  // All that have been shown.
  const std::set<const Species*>& found() const { return found_; }

  // Only what lies within `stage` is pointed out.
  void tick(const Board& board, life::Box stage, base::WaitPolicy policy);

 private:
  void follow(const Board& board);
  void choose(std::vector<Sighting> sightings, const Board& board, life::Box stage);

  base::Job<std::vector<Sighting>> survey_;
  std::optional<Board> surveyed_;
  base::Ticks until_survey_{0};
  std::optional<Discovery> shown_;
  std::set<const Species*> found_;
};

}  // namespace vivarium::exhibit
