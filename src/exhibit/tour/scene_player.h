// A scene of the tour as it plays.
#pragma once

#include "exhibit/tour/autoplay.h"
#include "exhibit/tour/ghost_finger.h"
#include "exhibit/tour/machine_demo.h"
#include "exhibit/tour/prepared_scene.h"
#include "exhibit/tour/rule_steps.h"

namespace vivarium::exhibit {

// In pixels. The action goes in whichever room shows it larger.
struct SceneRooms {
  base::Rect area;
  base::Rect first;
  base::Rect second;
  float scale = 1;
};

class ScenePlayer : public Autoplay {
 public:
  explicit ScenePlayer(PreparedScene prepared);

  const PreparedScene& prepared() const { return prepared_; }
  const std::optional<GhostFinger>& ghost() const { return ghost_; }
  const std::optional<RuleSteps>& rule_steps() const { return rule_steps_; }
  const std::optional<MachineDemo>& machine() const { return machine_; }
  // The part of the plane that it is about.
  life::Box subject() const { return prepared_.camera ? prepared_.camera->subject() : life::whole_plane; }
  // From 0 to 1.
  float progress() const { return std::min(base::Seconds(age()) / prepared_.length, 1.F); }
  bool is_done() const { return age() >= prepared_.length || is_over(); }

  void place(const SceneRooms& rooms, Accessibility accessibility);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  void aim(Accessibility accessibility);
  void fill(const SceneRooms& rooms);

  PreparedScene prepared_;
  std::optional<GhostFinger> ghost_;
  std::optional<RuleSteps> rule_steps_;
  std::optional<MachineDemo> machine_;
};

}  // namespace vivarium::exhibit
