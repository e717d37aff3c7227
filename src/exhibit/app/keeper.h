// The one keeper of a visitor's work, for the window and the page. A kiosk's keeps only the records.
#pragma once

#include "exhibit/app/host.h"
#include "exhibit/keeping/drawing_list.h"
#include "exhibit/keeping/lab_versions.h"
#include "exhibit/keeping/last_pattern.h"
#include "exhibit/keeping/place.h"
#include "exhibit/keeping/play_versions.h"
#include "exhibit/keeping/record_keeper.h"

namespace vivarium::exhibit {

class Exhibit;

class Keeper {
 public:
  // `exhibit` must outlive it, and have its host, mode and settings already.
  explicit Keeper(Exhibit& exhibit);

  // Whether a stored item is a drawing, or says how the visitor left things.
  static bool is_work(const std::string& name);

  // Brings back what was left: the records unless there are some, the visitor's choices, and Play. With `same_place`
  // also the screen and the lab's drawing.
  void restore(bool keeps_language, bool same_place);
  // Before and after every change, so that no state of a board goes unseen.
  void watch();
  // Takes in pictures that are ready.
  void collect(base::WaitPolicy policy);
  bool busy() const;
  // Writes what is due, or with an endless policy all. Gives a failure that the visitor should hear of.
  std::optional<base::Message> write(base::WaitPolicy policy);

  Drawings drawings;
  DrawingList list;
  LastPattern last_pattern;
  PlayVersions play_versions;

 private:
  void watch_inventions();
  bool shows_list() const;
  Place present_place() const;
  void restore_choices(bool keeps_language);
  void restore_play(bool has_place);
  void restore_screen();
  void write_place(base::WaitPolicy policy);

  Exhibit& exhibit_;
  RecordKeeper records_;
  LabVersions lab_versions_;
  struct {
    std::map<std::uint64_t, VersionId> versions;  // by the opening
    std::uint64_t revision = 0;
  } inventions_;
  Place place_;  // as it was last read or written
  base::Job<bool> place_job_;
};

}  // namespace vivarium::exhibit
