// The lab: a simulation that a visitor edits, and whose objects get names.
#pragma once

#include "engine/analysis/fate.h"
#include "engine/life/soup.h"
#include "exhibit/lab/board_input.h"
#include "exhibit/lab/box_count.h"
#include "exhibit/lab/object_tracker.h"
#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {

class Lab {
 public:
  // Unless the source needs another, the board has walls and the settings' size.
  Lab(const std::shared_ptr<const Source>& source, const Settings::Lab& settings, std::uint64_t seed, Notices& notices);
  Lab(const Lab&) = delete;
  Lab& operator=(const Lab&) = delete;

  const Document& document() const { return simulation.document(); }
  const Board& board() const { return simulation.board(); }
  Camera& camera() { return simulation.camera; }
  const Camera& camera() const { return simulation.camera; }
  // Of the cell under the lens, if that is on the board.
  std::optional<analysis::Explanation> prospect() const;
  bool at_rest() const { return simulation.at_rest() && tracker.at_rest() && selected.at_rest(); }

  void randomize();
  void fill_selection();
  void clear(const life::Rule& rule, std::function<void()> then);
  // To what was loaded.
  void reset();
  void set_rule(const life::Rule& rule);
  // A tick's worth of naming and counting.
  void observe(base::WaitPolicy policy);

  Simulation simulation;
  Tasks tasks;
  Changes changes;
  Editor editor;
  BoardInput input{editor, simulation};
  ObjectTracker tracker;
  BoxCount selected;
  bool shows_names;

 private:
  Notices& notices_;
  life::Random random_;
};

}  // namespace vivarium::exhibit
