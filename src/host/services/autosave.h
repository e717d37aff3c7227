// Keeps the lab's unsaved work in a state folder, so that it outlasts a quit or a kill.
#pragma once

#include <iosfwd>

#include "exhibit/app/exhibit.h"

namespace vivarium::services {

// Never throws: a failure is one line on `log`, and the exhibit goes on.
class Autosave {
 public:
  // With no folder, it does nothing.
  Autosave(std::optional<std::filesystem::path> folder, std::ostream& log) : folder_(std::move(folder)), log_(log) {}

  // The file that an earlier run left.
  std::optional<std::filesystem::path> left_over() const;
  std::optional<exhibit::Source> recover();

  // Call after input and after time has passed. Writes on another thread, and no more often than is worthwhile.
  void watch(const exhibit::Exhibit& exhibit);
  // Waits until all is written.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  struct Writing {
    exhibit::SaveData work;
    bool replaces_other_work = false;
  };

  void write();
  void collect(base::WaitPolicy policy);

  std::optional<std::filesystem::path> folder_;
  std::ostream& log_;
  std::optional<exhibit::Board> seen_;
  std::optional<exhibit::SaveData> unwritten_;
  std::optional<int> board_id_;  // of what was seen
  bool replaces_other_work_ = false;
  std::optional<Writing> writing_;
  Clock::time_point due_at_;
  bool complained_ = false;
  base::Job<bool> job_;
};

}  // namespace vivarium::services
