#include "exhibit/view/pinch.h"

namespace vivarium::exhibit {

base::Point Pinch::center() const {
  base::Point sum;
  for (const auto& [pointer, at] : holds_) sum = sum + at;
  return sum * (1 / static_cast<float>(holds_.size()));
}

float Pinch::spread() const {
  float sum = 0;
  for (const auto& [pointer, at] : holds_) sum += (at - center()).length();
  return sum;
}

void Pinch::follow(const base::Pointer& pointer, base::Point from, Camera& camera) {
  constexpr float least_spread = 16;  // pixels; fingers that touch each other would zoom wildly
  holds_[pointer.id] = from;
  const base::Point old_center = center();
  const float old_spread = spread();
  holds_[pointer.id] = pointer.at;
  camera.drag(center() - old_center);
  if (std::min(old_spread, spread()) < least_spread) return;
  camera.zoom(center(), spread() / old_spread);
  camera.settle();
}

}  // namespace vivarium::exhibit
