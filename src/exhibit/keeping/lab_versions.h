// Decides which states of the lab's board are versions of its drawing. The latest is always one. An earlier one stays
// only if the next could not give it back, and a hand made either. So strokes, steps and held keys add none.
#pragma once

#include "exhibit/keeping/drawings.h"

namespace vivarium::exhibit {

class LabVersions {
 public:
  // After every change.
  void watch(const Document& document, Drawings& drawings);

 private:
  // The version that a drawing's next state may replace.
  struct Latest {
    VersionId version{};
    int run_id = 0;
    int work_id = 0;
    bool is_handmade = false;
    bool is_source = false;
    life::Population most_cells = 0;  // that it has had; 0 for what an eraser has left, until cells are added
  };

  static Latest latest_of(const Document& document, VersionId version);
  void revisit(const Document& document, Drawings& drawings);
  void revise(const Document& document, Drawings& drawings);

  std::map<DrawingId, Latest> latest_;
  int seen_run_ = -1;
  int newest_run_ = -1;
  life::Population seen_population_ = 0;
  // Where undo has led. It stays only if the next change could lose it.
  std::optional<std::pair<DrawingId, Latest>> revisited_;
  // An eraser takes a drawing apart cell by cell, and no single step says so. This is what it began with.
  std::optional<std::pair<VersionId, SaveData>> fullest_;
};

}  // namespace vivarium::exhibit
