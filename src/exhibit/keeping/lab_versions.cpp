#include "exhibit/keeping/lab_versions.h"

namespace vivarium::exhibit {

LabVersions::Latest LabVersions::latest_of(const Document& document, VersionId version) {
  return {version,
          document.run_id(),
          document.work_id(),
          document.is_handmade(),
          document.content() == Content::source,
          document.start().occupied()};
}

// Running only leads away from what was made, so it is the run's start that counts.
void LabVersions::watch(const Document& document, Drawings& drawings) {
  if (std::exchange(seen_run_, document.run_id()) == document.run_id()) return;
  const bool is_revisit = document.run_id() <= newest_run_;
  newest_run_ = std::max(newest_run_, document.run_id());
  if (const auto revisited = std::exchange(revisited_, std::nullopt)) {
    const bool goes_on = document.work_id() == revisited->second.work_id && latest_.contains(revisited->first) &&
                         latest_.at(revisited->first).work_id == document.work_id();
    if (is_revisit || goes_on) {
      drawings.remove(revisited->second.version);
    } else {
      latest_[revisited->first] = revisited->second;
    }
  }
  if (document.is_original()) is_revisit ? revisit(document, drawings) : revise(document, drawings);
  seen_population_ = document.start().occupied();
}

void LabVersions::revisit(const Document& document, Drawings& drawings) {
  const auto latest = latest_.find(document.drawing());
  const bool is_latest = latest != latest_.end() && latest->second.run_id == document.run_id();
  const Version* kept = latest != latest_.end() ? drawings.find(latest->second.version) : nullptr;
  if (is_latest && kept != nullptr) return;
  revisited_ = {document.drawing(), latest_of(document, drawings.unused_id())};
  drawings.put(revisited_->second.version, document.drawing(), document.save_data(document.start()));
}

void LabVersions::revise(const Document& document, Drawings& drawings) {
  const SaveData present = document.save_data(document.start());
  const life::Population population = present.board.occupied();
  const auto [entry, is_first] = latest_.try_emplace(document.drawing());
  Latest& latest = entry->second;
  const bool is_same_work = !is_first && (latest.work_id == document.work_id() ||
                                          (latest.is_source && document.content() == Content::source));
  const life::Population most = is_same_work ? latest.most_cells : 0;
  const bool is_eroded = 4 * population < 3 * most;
  if (is_eroded && fullest_ && fullest_->first == latest.version)
    drawings.put(latest.version, document.drawing(), fullest_->second);

  const bool begins_version =
      is_first || is_eroded || (!is_same_work && (latest.is_handmade || document.is_handmade()));
  const bool has_grown = !is_same_work || population > seen_population_;
  latest = latest_of(document, begins_version ? drawings.unused_id() : latest.version);
  if (!has_grown || population < most) latest.most_cells = is_eroded ? 0 : most;
  if (latest.most_cells == population) fullest_ = {latest.version, present};
  drawings.put(latest.version, document.drawing(), present);
}

}  // namespace vivarium::exhibit
