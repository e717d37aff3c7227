// The tour's camera work: where to look as a scene goes on.
#pragma once

#include "exhibit/board/board.h"
#include "exhibit/settings/settings.h"
#include "exhibit/view/camera.h"

namespace vivarium::exhibit {

class SceneCamera {
 public:
  // Runs a copy of the scene for its `generations`, to see where the action will be.
  SceneCamera(const Scene& scene, const Board& start, life::Generation generations, const life::Watch& watch);

  // How far a zoom has got at that `progress`, from 0 to 1, and how many times it widens to take in `cells`.
  static float zoomed_at(float progress) { return base::smooth((progress - 0.04F) / 0.78F); }
  static double widening_to(life::Box cells);

  // `progress` goes from 0 to 1 through the scene.
  void tick(life::Box cells, float progress);
  // The part of the plane that the scene is about.
  life::Box subject() const { return limit_; }
  // Of two places for the action, the one where it comes out larger.
  base::Rect better_room(base::Rect first, base::Rect second) const;
  // A still camera shows all of the scene at once.
  View view(const Viewport& viewport, bool still) const;

 private:
  // The center in cells from the anchor, and the logarithms of the sides, so that zooming goes at an even pace.
  struct Aim {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
  };

  Aim aim_at(life::Box cells) const;
  Aim wanted(life::Box cells, float progress);
  static double pitch_for(Aim aim, base::Rect room);

  CameraMove move_;
  double largest_pitch_;  // at an interface scale of 1
  life::Cell anchor_;
  life::Box limit_;
  life::Box close_up_;
  life::Box seen_;
  life::Box whole_;
  std::array<Aim, 3> eased_{};  // each follows the one before, so the last starts and stops gently
};

}  // namespace vivarium::exhibit
