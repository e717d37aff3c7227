// The flash guard's model of what the cell shaders draw. A test holds it against their pixels.
#pragma once

#include "base/frame.h"

namespace vivarium::exhibit {

// Close to the relative luminance of a cell's body, in the brightest colors.
inline float modeled_luminance(base::CellLook look, bool is_colored = false) {
  if (is_colored) {
    const auto light = [](std::uint8_t part) { return static_cast<float>(part * part) / (255 * 255); };
    return 0.2126F * light(look.youth) + 0.7152F * light(look.trail) + 0.0722F * light(look.ghost);
  }
  const float light = base::smooth(static_cast<float>(look.presence) / 255);
  const float youth = static_cast<float>(look.youth) / 255;
  const float ghost = static_cast<float>(look.ghost) / 255;
  // A young ghost is a held cell, which must stand out from a newborn as white does from any hue.
  return light * light * (0.8F + 0.2F * youth + ghost * (0.75F * youth - 0.5F));
}

inline constexpr float least_shaped_pitch = 4.5F;

// The part of a square of side 1 that a cell's body fills.
inline base::Rect modeled_body(float pitch) {
  return base::Rect{0, 0, 1, 1}.inset(pitch >= least_shaped_pitch ? 0.07F : 0);
}

// Calls `use(x, y, share)` for the cells that light the pixel at `at`, which is in cells and not negative. From afar, a
// pixel is the mean of those under it.
template <typename Use>
void for_modeled_cells(base::Point at, float pitch, const Use& use) {
  const bool is_far = pitch < least_shaped_pitch;
  const int x = static_cast<int>(is_far ? at.x + 0.5F : at.x);
  const int y = static_cast<int>(is_far ? at.y + 0.5F : at.y);
  const base::Point past = at - base::Point{static_cast<float>(x), static_cast<float>(y)};
  if (!is_far) {
    if (modeled_body(pitch).contains(past)) use(x, y, 1.F);
    return;
  }
  const float right = std::clamp(past.x * pitch + 0.5F, 0.F, 1.F);
  const float below = std::clamp(past.y * pitch + 0.5F, 0.F, 1.F);
  use(x - 1, y - 1, (1 - right) * (1 - below));
  use(x, y - 1, right * (1 - below));
  use(x - 1, y, (1 - right) * below);
  use(x, y, right * below);
}

}  // namespace vivarium::exhibit
