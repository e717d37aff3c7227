// Writes a journal as things happen, so that even a crash leaves the way to it.
#pragma once

#include <fstream>

#include "exhibit/lab/lab.h"
#include "host/journal/line.h"

namespace vivarium::journal {

class Recorder {
 public:
  // Throws if the file cannot be written.
  Recorder(std::string path, Header header);

  void input(const base::Input& input) { copy(line_for(input)); }
  // The last input left work under way.
  void note_busy() { copy("late 0"); }
  void copy(std::string_view line);
  void tick(exhibit::Lag lag);
  // Notes the final state, for a replay to be compared with. Throws if anything was lost: until now, a full disk
  // does not stop the exhibit.
  void finish(std::string_view state);

 private:
  void write_time();
  void check();

  std::string path_;
  std::ofstream out_;
  base::Ticks now_{0};
  base::Ticks written_{0};
  exhibit::Lag lag_;  // of the ticks not yet written
};

}  // namespace vivarium::journal
