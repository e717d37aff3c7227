// Steps many patches as if at once: each sees its neighbors as they were before any was stepped.
#pragma once

#include <vector>

#include "engine/life/plane/patch.h"

namespace vivarium::life {

class PatchPass {
 public:
  static constexpr std::size_t bytes_per_patch = sizeof(Surrounded) + 2 * sizeof(PatchJob) + sizeof(Change);

  // Starts a pass, to which up to so many may be added.
  void begin(std::size_t patches);
  // `around` are the nine in reading order, with `patch` in the middle. Only `rows` of it may be about to change.
  void add(Patch& patch, const std::array<const Patch*, 9>& around, Rows rows);
  // By 1 to Patch::margin generations. Gives their changes, in the order that they were added.
  std::span<const Change> run(const Wiring& wiring, Coord generations);

 private:
  void sort_jobs();

  std::vector<Surrounded> copies_;
  std::vector<Change> changes_;
  std::vector<PatchJob> jobs_;
  std::vector<PatchJob> tallest_first_;
};

}  // namespace vivarium::life
