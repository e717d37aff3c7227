// The attract tour: one scene after another, forever.
#pragma once

#include <set>

#include "base/log.h"
#include "exhibit/tour/autoplay.h"
#include "exhibit/tour/scene_camera.h"

namespace vivarium::exhibit {

// All of a scene that takes time to get ready.
struct PreparedScene {
  std::size_t index = 0;
  Scene scene;
  base::Ticks length{0};
  life::Generation generations = 0;
  std::shared_ptr<const Source> source;
  SceneCamera camera;
};

// In pixels. The action goes in whichever room shows it larger.
struct SceneRooms {
  base::Rect area;
  base::Rect first;
  base::Rect second;
  float scale = 1;
};

// A scene as it plays.
class ScenePlayer : public Autoplay {
 public:
  explicit ScenePlayer(PreparedScene prepared);

  const PreparedScene& prepared() const { return prepared_; }
  // From 0 to 1.
  float progress() const { return std::min(base::Seconds(age()) / prepared_.length, 1.F); }
  bool is_done() const { return age() >= prepared_.length || is_over(); }

  void place(const SceneRooms& rooms, Accessibility accessibility);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  void aim(Accessibility accessibility);

  PreparedScene prepared_;
};

class Tour {
 public:
  // `first` is shown before the settings' scenes.
  Tour(const Settings::Tour& settings, std::shared_ptr<const Source> first, OpenPattern open, base::Log log);

  CrossFade<ScenePlayer>& playing() { return playing_; }
  const CrossFade<ScenePlayer>& playing() const { return playing_; }
  bool busy() const { return playing_.busy() || (playing_.present && playing_.present->is_done()); }
  std::size_t scene_count() const { return scenes_.size(); }

  // Starts from the first of these scenes, next time.
  void set_scenes(const Settings::Tour& settings);
  // A scene whose pattern cannot be had is logged and left out. If none can, the built-in scenes stand in.
  void next_scene();
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  void prepare(std::size_t index);

  std::shared_ptr<const Source> first_;
  OpenPattern open_;
  base::Log log_;
  Settings::Tour settings_;
  std::vector<Scene> scenes_;
  bool standing_in_ = false;
  std::set<std::string> missing_;  // files, so that each is logged once and not at every round
  std::size_t next_index_ = 0;
  base::Job<PreparedScene> next_;
  CrossFade<ScenePlayer> playing_;
};

}  // namespace vivarium::exhibit
