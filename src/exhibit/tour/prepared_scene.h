// All of a scene that takes time to get ready, and so is made by a job.
#pragma once

#include "exhibit/tour/scene_camera.h"
#include "exhibit/tour/screen_cells.h"

namespace vivarium::exhibit {

struct PreparedScene {
  std::size_t index = 0;
  Scene scene;
  base::Ticks length{0};
  std::uint64_t seed = 0;
  std::shared_ptr<const Source> source;  // of a scene that fills the screen, it has no cells until the window is known
  std::vector<Motif> motifs;
  std::optional<SceneCamera> camera;  // none if it fills the screen

  // `time` is since its start.
  double speed_at(base::Seconds time) const;
  life::Generation generations() const;

  // Reads its pattern, and rehearses it. `given` stands for a pattern that the scene does not name. It may throw.
  void prepare(const std::shared_ptr<const Source>& given, const OpenPattern& open, const life::Watch& watch);
  // Makes the cells of a scene that fills the screen.
  void lay_out(life::Surface surface);
};

}  // namespace vivarium::exhibit
