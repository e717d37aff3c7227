// WCAG 2.3.1's count of flashes, over a run of rendered frames.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "base/picture.h"

namespace vivarium::tests {

// Follows each pixel's relative luminance. A turn is a change of 0.1 against the last one, and a pixel with more than
// six turns in any second has more than three flashes.
class Flashes {
 public:
  // The regions are so many pixels wide and high.
  explicit Flashes(base::Size region) : region_(region) {}

  void add(const base::Picture& picture);

  // The largest share that flashed, at any moment, of any region.
  double worst() const { return worst_; }

 private:
  struct Trace {
    base::Pixel pixel;
    float low = 0;
    float high = 0;
    int way = 0;

    bool turns_at(base::Pixel next);
  };

  double worst_region(base::Size size) const;

  base::Size region_;
  std::vector<Trace> traces_;
  std::vector<std::uint8_t> turn_counts_;        // in the last second
  std::deque<std::vector<std::size_t>> turned_;  // the pixels, in each frame of that second
  double worst_ = 0;
};

}  // namespace vivarium::tests
