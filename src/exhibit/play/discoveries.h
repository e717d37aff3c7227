// Looks for named objects in Play, or for its world's finds, and points them out one at a time.
#pragma once

#include <set>
#include <variant>

#include "base/job.h"
#include "exhibit/lab/labels.h"
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

struct Discovery {
  static constexpr base::Ticks fade{15};

  std::variant<Sighting, Find> what;
  life::Box box;
  life::Cell first_place = box.center();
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

  // What it has found would not last under another.
  void note_rule(const life::Rule& rule);
  // Only what lies within `stage` is pointed out.
  void tick(const Board& board, const World& world, life::Box stage, base::WaitPolicy policy);

 private:
  std::optional<life::Box> present_box(const Board& board) const;
  void follow(const Board& board);
  void look_for_finds(const Board& board, const World& world, life::Box stage);
  void choose(std::vector<Sighting> sightings, const Board& board, life::Box stage);

  base::Job<std::vector<Sighting>> survey_;
  std::optional<Board> surveyed_;
  base::Ticks until_survey_{0};
  std::optional<Discovery> shown_;
  std::set<const Species*> found_;
  std::set<std::string> finds_shown_;
};

}  // namespace vivarium::exhibit
