// Keeps Play's board as a version of its drawing. What was drawn during a pause stays a version of its own once it
// runs.
#pragma once

#include "exhibit/keeping/drawings.h"
#include "exhibit/play/play.h"

namespace vivarium::exhibit {

class PlayVersions {
 public:
  // Play has just taken up that version.
  void go_on_with(VersionId version, const Play& play);
  // After every change, and after time has passed.
  void watch(const Play& play, Drawings& drawings);

 private:
  struct Latest {
    VersionId version{};
    life::Generation generation = 0;
    life::Population population = 0;
    bool is_arranged = false;  // by hand, and has not run since
  };

  std::map<DrawingId, Latest> latest_;
  std::optional<Board> seen_;
  int seen_replacements_ = 0;
};

}  // namespace vivarium::exhibit
