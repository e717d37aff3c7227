// Keeps an exhibit's records in the state folder, so that they outlast a restart.
#pragma once

#include <filesystem>

#include "exhibit/app/exhibit.h"

namespace vivarium::services {

// Never throws: a failure is a line in the log, and the exhibit goes on.
class RecordKeeper {
 public:
  // Gives the options what an earlier run left, unless they have records already. With no folder, it does nothing.
  RecordKeeper(const std::optional<std::filesystem::path>& folder, exhibit::Options& options);

  // Call after each input, and after time has passed. A job does the writing.
  void watch(const exhibit::Records& records, base::WaitPolicy policy);

 private:
  exhibit::Records read() const;
  void collect(base::WaitPolicy policy);

  std::filesystem::path path_;
  bool is_shared_;  // with other windows, as at a desk
  base::Log log_;
  exhibit::Records written_;
  base::Job<bool> job_;
};

// Throws if it cannot be read. All that it holds counts as today's, so that a recording plays the same on any day.
exhibit::Records read_recorded_records(const std::string& path);
// Gives the copy's path.
std::string copy_records_beside(const std::string& journal, const exhibit::Records& records);

}  // namespace vivarium::services
