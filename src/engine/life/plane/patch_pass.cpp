#include "engine/life/plane/patch_pass.h"

#include <numeric>

#include "base/worker.h"

namespace vivarium::life {

void PatchPass::begin(std::size_t patches) {
  copies_.resize(std::max(copies_.size(), patches));
  changes_.clear();
  changes_.reserve(patches);  // jobs point into it
  jobs_.clear();
}

void PatchPass::add(Patch& patch, const std::array<const Patch*, 9>& around, Rows rows) {
  Surrounded& copy = copies_[changes_.size()];
  Change& change = changes_.emplace_back();
  const Rows live = surround(around, copy);
  rows &= within_margin(live);  // beyond these, nothing lives now or will
  if (rows != 0) jobs_.push_back({&copy, live, &patch, RowRange::of(rows), &change});
}

// By counting, which for a few dozen jobs takes a fraction of the time of comparing.
void PatchPass::sort_jobs() {
  const auto class_of = [](const PatchJob& job) {
    return static_cast<std::size_t>(Patch::side - job.rows.height()) / 4;
  };
  std::array<std::uint32_t, Patch::side / 4> places{};
  for (const PatchJob& job : jobs_) ++places[class_of(job)];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
  tallest_first_.resize(jobs_.size());
  for (const PatchJob& job : jobs_) tallest_first_[places[class_of(job)]++] = job;
}

std::span<const Change> PatchPass::run(const Wiring& wiring, Coord generations) {
  constexpr std::size_t between_turns = 1024;
  sort_jobs();
  std::span<const PatchJob> left = tallest_first_;
  for (; left.size() > between_turns; left = left.subspan(between_turns)) {
    step_patches(left.first(between_turns), wiring, generations);
    base::give_way();
  }
  step_patches(left, wiring, generations);
  return changes_;
}

}  // namespace vivarium::life
