// The flash guard's model of what the cell shaders draw. A test holds it against their pixels.
#pragma once

#include "base/frame.h"

namespace vivarium::exhibit {

// Close to the relative luminance of a cell's body, in the brightest colors.
inline float modeled_luminance(base::CellLook look) {
  const float light = base::smooth(static_cast<float>(look.presence) / 255);
  return light * light * (0.8F + (0.2F * static_cast<float>(look.youth) - 0.5F * static_cast<float>(look.ghost)) / 255);
}

// The part of a square of side 1 that a cell's body fills.
inline base::Rect modeled_body(float pitch) { return base::Rect{0, 0, 1, 1}.inset(pitch > 4 ? 0.07F : 0); }

}  // namespace vivarium::exhibit
