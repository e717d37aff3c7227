// Keeps the solved challenges and the records, so that they outlast a restart.
#pragma once

#include "base/job.h"
#include "base/log.h"
#include "exhibit/challenges/records.h"
#include "exhibit/keeping/storage.h"

namespace vivarium::exhibit {

class RecordKeeper {
 public:
  // Such as "2026-03-01".
  using Today = std::function<std::string()>;

  // A kiosk's are its own. Any others are shared with other windows.
  RecordKeeper(Storage storage, bool is_for_kiosk, Today today, base::Log log);

  // What an earlier run left. What cannot be read is set aside, with a line in the log.
  Records read();
  // Counts these as written.
  void begin_with(const Records& records) { written_ = records; }
  // A job does the writing. Gives the cause of a failure.
  std::optional<base::Message> write(const Records& records, base::WaitPolicy policy);

 private:
  Storage storage_;
  bool is_shared_;
  std::string name_;
  Today today_;
  base::Log log_;
  Records written_;
  base::Job<bool> job_;
};

}  // namespace vivarium::exhibit
