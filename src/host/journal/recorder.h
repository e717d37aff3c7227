// Writes a journal as things happen, so that even a crash leaves the way to it.
#pragma once

#include <fstream>

#include "host/journal/line.h"
#include "interface/screens/presenter.h"

namespace vivarium::journal {

class Recorder {
 public:
  // Throws if the file cannot be written.
  Recorder(std::string path, Header header);

  void input(const base::Input& input) { copy(line_for(input)); }
  // Writes it down, and hands it to the presenter. What is pressed on the PIN's pad is left out, and only what came of
  // it is written.
  void pass_on(const base::Input& given, screens::Presenter& presenter);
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
  std::set<int> on_the_pad_;  // the pointers that came down there
  base::Ticks now_{0};
  base::Ticks written_{0};
  exhibit::Lag lag_;  // of the ticks not yet written
};

}  // namespace vivarium::journal
