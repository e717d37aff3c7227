// A scene of the tour as it plays.
#pragma once

#include "exhibit/tour/autoplay.h"
#include "exhibit/tour/prepared_scene.h"

namespace vivarium::exhibit {

class ScenePlayer : public Autoplay {
 public:
  explicit ScenePlayer(PreparedScene prepared);

  const PreparedScene& prepared() const { return prepared_; }
  // Null unless it is of that kind.
  template <typename Kind>
  const Kind* director() const {
    return std::get_if<Kind>(&director_);
  }
  // The part of the plane that it is about.
  life::Box subject() const { return prepared_.camera ? prepared_.camera->subject() : life::whole_plane; }
  // From 0 to 1.
  float progress() const { return std::min(base::Seconds(age()) / prepared_.length, 1.F); }
  bool is_done() const { return age() >= prepared_.length || is_over(); }

  void place(const Placement& rooms, Accessibility accessibility);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  void aim(Accessibility accessibility);
  void fill(const Placement& rooms);

  PreparedScene prepared_;
  Director director_;
};

}  // namespace vivarium::exhibit
