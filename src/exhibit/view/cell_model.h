// The flash guard's model of what the cell shaders draw. A test holds it against their pixels.
#pragma once

#include "base/frame.h"

namespace vivarium::exhibit {

// Close to the relative luminance of a cell's body, in the brightest colors.
inline float modeled_luminance(base::CellLook look) {
  const float light = base::smooth(static_cast<float>(look.presence) / 255);
  return light * light * (0.8F + (0.2F * static_cast<float>(look.youth) - 0.5F * static_cast<float>(look.ghost)) / 255);
}

inline constexpr float least_shaped_pitch = 4.5F;

// The part of a square of side 1 that a cell's body fills.
inline base::Rect modeled_body(float pitch) {
  return base::Rect{0, 0, 1, 1}.inset(pitch >= least_shaped_pitch ? 0.07F : 0);
}

// Calls `use(cell, share)` for the cells that light the pixel at `at`, which is measured in cells. From afar, a pixel
// is the mean of those under it.
template <typename Use>
void for_modeled_cells(base::Point at, float pitch, const Use& use) {
  if (pitch >= least_shaped_pitch) {
    const base::Point cell{std::floor(at.x), std::floor(at.y)};
    if (modeled_body(pitch).contains(at - cell)) use(cell, 1.F);
    return;
  }
  const base::Point seam{std::floor(at.x + 0.5F), std::floor(at.y + 0.5F)};
  const auto past = [pitch](float cells) { return std::clamp(cells * pitch + 0.5F, 0.F, 1.F); };
  const float right = past(at.x - seam.x);
  const float below = past(at.y - seam.y);
  use(seam - base::Point{1, 1}, (1 - right) * (1 - below));
  use(seam - base::Point{0, 1}, right * (1 - below));
  use(seam - base::Point{1, 0}, (1 - right) * below);
  use(seam, right * below);
}

}  // namespace vivarium::exhibit
