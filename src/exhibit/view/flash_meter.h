// Says how near flashing is to passing WCAG 2.3.1: more than three flashes a second over more than a quarter of any
// region of a given size. It watches a sample of points.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.h"

namespace vivarium::exhibit {

class FlashMeter {
 public:
  // Points are counted in square patches, and a region is any four by four of those.
  static constexpr int patch_side = 3;
  static constexpr int region_side = 4;

  // For a picture that is so many patches wide and high.
  explicit FlashMeter(base::Size patches);

  base::Size patches() const { return patches_; }
  // Patch by patch, as shares of the picture's size. They lie unevenly, so that no lattice of cells can hide among
  // them.
  const std::vector<base::Point>& points() const { return points_; }

  // Each is the largest share of any region.
  struct Shares {
    float flashing = 0;
    float nearly = 0;     // flashing, or a turn short of it
    float if_dimmed = 0;  // flashing, with the turn that going dark would be for what is lit
  };

  // Takes one tick's change of relative luminance at each point.
  Shares sample(std::span<const float> changes);
  bool at_rest() const { return at_rest_; }
  // Row by row, whether each patch lay in or beside a region that flashed over more than `share`, at the last sample.
  std::vector<bool> patches_over(float share) const;

 private:
  struct Probe {
    std::uint64_t turns = 0;  // a bit for each tick of the last second, the newest lowest
    int way = 0;              // of the last turn; with none in that second, a change either way is one
    float rise = 0;           // from the darkest that it has been since
    float fall = 0;
    unsigned turning_for = 0;  // ticks since the next turn began, which is when it will count from

    void follow(float change);
  };

  // Calls `use(x, y, share)` for each region, by its first patch.
  template <typename Use>
  void for_regions(const std::vector<int>& counts, const Use& use) const;
  float busiest_region(const std::vector<int>& counts) const;

  base::Size patches_;
  std::vector<base::Point> points_;
  std::vector<Probe> probes_;
  std::vector<int> flashing_;  // points in each patch
  bool at_rest_ = true;
};

}  // namespace vivarium::exhibit
