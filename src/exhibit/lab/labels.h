// The name tags of objects in view. A tag outlasts the surveys that confirm it, so it neither blinks nor jumps.
#pragma once

#include "base/input.h"
#include "exhibit/catalog/species.h"

namespace vivarium::exhibit {

struct Sighting {
  analysis::Object object;
  const Species* species = nullptr;  // null if it has no name
  std::string_view growth;           // the type, if it is the engine of a gun, a puffer or a rake

  // All that it covers in the course of a period, around then.
  life::Box box_at(life::Generation generation, life::Surface surface) const;
};

// The generations of one run through which some objects are known to be left alone.
struct QuietSpan {
  int run_id = -1;
  life::Generation from = 0;
  life::Generation until = 0;

  bool covers(life::Generation generation) const { return from <= generation && generation <= until; }
};

// The screen works this out, as only it knows how large a tag is.
struct TagPlace {
  bool has_room = false;
  std::size_t side = 0;
};

struct Label {
  Sighting sighting;
  QuietSpan quiet;
  life::Box box;
  base::Point lag;  // in cells: the tag glides after a spaceship
  bool holds = true;
  float presence = 0;
  base::Ticks rest{0};  // one that had to give way stays away for a while

  base::Ticks shown_for{0};

  // It has only just come, and so gives way to nothing.
  bool is_fresh() const;

  TagPlace place;
};

class Labels {
 public:
  // The rarest first; within a kind, the oldest.

  const std::vector<Label>& all() const { return labels_; }
  bool at_rest() const;

  // Adds a few of each kind. Any other that is showing stays for as long as an earlier calm lasts.
  void confirm(const std::vector<const Sighting*>& sightings, QuietSpan quiet, const Board& board);
  // One for each of all(), or none to leave them as they are.
  void place(const std::vector<TagPlace>& places);
  // With no board, they stay where they are.
  void tick(const Board* board);

 private:
  std::vector<Label> labels_;
};

}  // namespace vivarium::exhibit
