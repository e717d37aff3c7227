// Keeps the lab's unsaved work in a state folder, so that it outlasts a quit or a kill. Work leaves the autosave only
// when a file holds those very cells, or for the folder of earlier work.
#pragma once

#include <deque>
#include <iosfwd>

#include "exhibit/app/exhibit.h"
#include "host/services/work_folder.h"

namespace vivarium::services {

// Never throws: a failure is one line on `log`, and is tried again.
class Autosave {
 public:
  // With no folder, it does nothing.
  Autosave(const std::optional<std::filesystem::path>& folder, std::ostream& log);

  // The file that an earlier run left.
  std::optional<std::filesystem::path> left_over() const { return folder_ ? folder_->latest() : std::nullopt; }
  // Gives the exhibit what an earlier run left, and the way to earlier work.
  void offer(exhibit::Options& options);
  // Call after each input, and after time has passed. A job does the writing. With a brief policy that is no more often
  // than is worthwhile, and with an endless one it is done on return. Gives a failure that the visitor should hear of.
  std::optional<base::AutosaveFailed> watch(const exhibit::Exhibit& exhibit, base::WaitPolicy policy);
  // Waits until all is written.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    exhibit::SaveData data;
    int work_id = 0;
    bool is_soup = false;
    std::optional<std::filesystem::path> saved_as;  // if it is to be released, and not kept
  };

  void note(const exhibit::Session& session);
  void write();
  void collect(base::WaitPolicy policy);

  std::shared_ptr<WorkFolder> folder_;  // shared with the job
  std::ostream& log_;
  int seen_run_ = -1;
  bool seen_saved_ = false;
  std::deque<Entry> waiting_;  // the first is being written, while the job is busy
  Clock::time_point due_at_;
  bool complained_ = false;
  bool has_news_ = false;  // work has come since the last failure was told
  std::optional<base::AutosaveFailed> failure_;
  base::Job<bool> job_;
};

}  // namespace vivarium::services
