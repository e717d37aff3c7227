// The attract tour: one scene after another, forever.
#pragma once

#include <set>

#include "exhibit/tour/director.h"
#include "exhibit/tour/showing.h"

namespace vivarium::exhibit {

// All of a scene that takes time to get ready.
struct Script {
  std::size_t index = 0;
  Scene scene;
  base::Ticks length{0};
  life::Generation generations = 0;
  std::shared_ptr<const Source> source;
  Director director;
};

// A scene as it plays.
class Act : public Showing {
 public:
  explicit Act(Script script);

  const Script& script() const { return script_; }
  // From 0 to 1.
  float progress() const { return std::min(base::Seconds(age()) / script_.length, 1.F); }
  bool is_done() const { return age() >= script_.length || is_over(); }

  // The action goes in one of the two rooms.
  void place(base::Rect area, base::Rect room, base::Rect other_room, float scale, Comfort comfort);
  life::Generation tick(Patience patience, Comfort comfort);

 private:
  void aim(Comfort comfort);

  Script script_;
};

class Tour {
 public:
  // `first` is shown before the settings' scenes.
  Tour(const Settings::Tour& settings, std::shared_ptr<const Source> first, const Host& host);

  Reel<Act>& reel() { return reel_; }
  const Reel<Act>& reel() const { return reel_; }
  bool busy() const { return reel_.busy() || (reel_.present && reel_.present->is_done()); }
  std::size_t scene_count() const { return scenes_.size(); }

  // Starts from the first of these scenes, next time.
  void set_scenes(const Settings::Tour& settings);
  // A scene whose pattern cannot be had is logged and left out. If none can, the built-in scenes stand in.
  void next_scene();
  life::Generation tick(Patience patience, Comfort comfort);

 private:
  void prepare(std::size_t index);

  std::shared_ptr<const Source> first_;
  std::function<Source(const std::string&)> open_;
  Log log_;
  Settings::Tour settings_;
  std::vector<Scene> scenes_;
  bool standing_in_ = false;
  std::set<std::string> missing_;  // files, so that each is logged once and not at every round
  std::size_t next_index_ = 0;
  Job<Script> next_;
  Reel<Act> reel_;
};

}  // namespace vivarium::exhibit
