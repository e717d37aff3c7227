// All of a scene that takes time to get ready, and so is made by a job.
#pragma once

#include "exhibit/tour/ghost_finger.h"
#include "exhibit/tour/gliders_at_work.h"
#include "exhibit/tour/machine_demo.h"
#include "exhibit/tour/rule_steps.h"
#include "exhibit/tour/scene_camera.h"

namespace vivarium::exhibit {

// What works on a scene's cells as it plays, if anything.
using Director = std::variant<std::monostate, GhostFinger, RuleSteps, MachineDemo, GlidersAtWork>;

struct SceneWords {
  std::string label;
  std::string title;
  std::string caption;
};

struct PreparedScene {
  std::size_t index = 0;
  Scene scene;
  base::Ticks length{0};
  std::uint64_t seed = 0;
  std::shared_ptr<const Source> source;  // of a scene that fills the screen, it has no cells until the window is known
  std::optional<SceneCamera> camera;     // none if it fills the screen

  // Staging gives it these.
  std::function<SceneWords(const Words&)> own_words;  // for where the settings have none
  std::function<void(Director&, Simulation&)> direct = [](Director& /*director*/, Simulation& /*simulation*/) {};
  std::function<life::Tree(life::Surface, life::Random&)> screen_cells;  // if it fills the screen,
  life::Extent least_board;                                              // which must have room for this
  std::optional<life::Generation> own_generations;                       // if its director does the stepping
  std::optional<Board> framed;  // what the camera is for, if not the cells at the start

  // `time` is since its start.
  double speed_at(base::Seconds time) const;
  life::Generation generations() const;
  // Reads its pattern, and rehearses it. `given` stands for a pattern that the scene does not name. It may throw.
  void prepare(const std::shared_ptr<const Source>& given, const OpenPattern& open, const life::Watch& watch);
  // Makes the cells of a scene that fills the screen.
  void lay_out(life::Surface surface);
};

// Does all that is particular to the scene's kind, and gives what it starts from. `pattern` reads its main one.
Source stage(PreparedScene& prepared, const std::function<Source()>& pattern);

}  // namespace vivarium::exhibit
