#pragma once

#include <cmath>
#include <optional>

#include "base/geometry.h"

namespace vivarium::exhibit {

struct Accessibility {
  bool reduced_motion = false;
  bool flash_guard = true;
  // In pixels, the side of the square over a quarter of which nothing may flash. With none, it is a third of the
  // picture each way, which is WCAG's estimate for a small monitor.
  std::optional<float> flash_region;
};

// What a visitor can switch on for themselves.
struct VisitorAids {
  bool large_text = false;
  bool high_contrast = false;
  bool less_motion = false;
  bool lowered = false;  // the lab and the challenges keep to the lower half of a tall screen
  bool folded = false;   // the lab has no rule cards, and no strip of presets
};

// The square that takes up as much of a viewer's sight as WCAG's field of 10 degrees, if `window` fills the screen.
inline std::optional<float> flash_region(base::Size window, std::optional<float> diagonal_inches,
                                         std::optional<float> viewing_cm) {
  constexpr float steradians = 0.024F;
  if (!diagonal_inches && !viewing_cm) return std::nullopt;
  const base::Rect pixels = base::Rect::of(window);
  const float pixels_a_cm = std::hypot(pixels.w, pixels.h) / (2.54F * diagonal_inches.value_or(24));
  return std::sqrt(steradians) * viewing_cm.value_or(60) * pixels_a_cm;
}

}  // namespace vivarium::exhibit
