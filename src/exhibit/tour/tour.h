// The attract tour: one scene after another, forever.
#pragma once

#include <set>

#include "base/log.h"
#include "exhibit/challenges/records.h"
#include "exhibit/settings/settings.h"
#include "exhibit/tour/autoplay.h"
#include "exhibit/tour/scene_player.h"

namespace vivarium::exhibit {

class Tour {
 public:
  struct Program {
    std::vector<Scene> scenes;
    std::vector<Scene> stand_ins;  // for when none of those can be shown
    base::Seconds longest_scene{0};
  };

  // `first` is shown before the program's scenes.
  Tour(Program program, std::shared_ptr<const Source> first, std::uint64_t seed, OpenPattern open, base::Log log);

  CrossFade<ScenePlayer>& playing() { return playing_; }
  const CrossFade<ScenePlayer>& playing() const { return playing_; }
  bool busy() const { return playing_.busy() || (playing_.present && playing_.present->is_done()); }
  std::size_t scene_count() const { return scenes_.size(); }

  // Starts from the first of these scenes, next time.
  void set_scenes(Program program);
  // If today's are not those that it knows, it starts from its first scene too.
  void set_records(const ChallengeList& challenges, const Records& records);
  // A scene whose pattern cannot be had is logged and left out. If none can, the stand-ins are shown.
  void next_scene();
  // Makes the next scene an invitation, if there is any.
  void skip_to_invitation();
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  using TodaysRecord = std::pair<std::shared_ptr<const Challenge>, Record>;

  std::vector<Scene> with_records(const std::vector<Scene>& scenes) const;
  void prepare(std::size_t index);

  std::shared_ptr<const Source> first_;
  life::Random seeds_;
  OpenPattern open_;
  base::Log log_;
  Program program_;
  std::vector<TodaysRecord> records_;
  std::vector<Scene> scenes_;
  bool standing_in_ = false;
  std::set<std::string> missing_;  // files, so that each is logged once and not at every round
  std::size_t next_index_ = 0;
  base::Job<PreparedScene> next_;
  CrossFade<ScenePlayer> playing_;
};

}  // namespace vivarium::exhibit
