// Every version of every drawing, whether it has reached the storage or still waits to. A version that changes is
// written under a new name before its old one is removed, so no program ever writes over what another has kept.
#pragma once

#include <chrono>
#include <map>
#include <set>

#include "base/job.h"
#include "exhibit/keeping/storage.h"
#include "exhibit/keeping/work.h"

namespace vivarium::exhibit {

// It holds for one run of the program.
enum class VersionId : std::uint64_t {};

struct Version {
  VersionId id{};
  VersionName name;
  std::shared_ptr<const Work> unwritten;         // null once the storage has it
  StoredItem stored;                             // what the storage has of it, if anything
  std::chrono::steady_clock::time_point due_at;  // to be written
  bool has_failed = false;
};

class Drawings {
 public:
  using Reader = std::function<OpenedWork(const std::stop_token&)>;
  enum class Haste : std::uint8_t { soon, now_and_then };

  // `most_in_memory` is for versions that cannot be written.
  Drawings(Storage storage, std::size_t budget, std::size_t most_in_memory);

  // The newest first.
  const std::vector<Version>& versions() const { return versions_; }
  // Null if there is none.
  const Version* find(VersionId id) const;
  const Version* newest(DrawingId drawing, bool of_play) const;
  // Grows whenever a version comes, changes or goes.
  std::uint64_t changes() const { return changes_; }
  std::size_t bytes() const;
  std::size_t budget() const { return budget_; }
  // For a job.
  Reader reader(const Version& version) const;

  VersionId unused_id() { return VersionId{++last_id_}; }
  // Adds that version or replaces it, and makes it the newest.
  void put(VersionId id, DrawingId drawing, Work work, Haste haste = Haste::soon);
  void remove(VersionId id);
  void remove(DrawingId drawing);
  void set_budget(std::size_t bytes) { budget_ = bytes; }
  // Takes in what other programs have stored and removed. Throws if the storage cannot be listed.
  void refresh();

  // A job does the writing. With a brief policy that is no more often than is worthwhile, and with an endless one it is
  // done on return. Gives the cause when a drawing first fails to be kept. It is tried again later.
  std::optional<base::Message> write(base::WaitPolicy policy);

 private:
  using Clock = std::chrono::steady_clock;

  void begin_writing(bool waits);
  void finish_writing(base::WaitPolicy policy);
  void remove_if(const std::function<bool(const Version&)>& goes);
  void limit_memory();

  Storage storage_;
  std::size_t budget_;
  std::size_t most_in_memory_;
  std::vector<Version> versions_;
  std::vector<std::string> to_remove_;
  std::set<DrawingId> deleted_;
  std::uint64_t last_id_ = 0;
  std::uint64_t changes_ = 0;
  std::set<DrawingId> told_;  // of their failure
  std::optional<base::Message> failure_;
  Version writing_;  // as it was when the job began
  base::Job<std::size_t> job_;
};

}  // namespace vivarium::exhibit
