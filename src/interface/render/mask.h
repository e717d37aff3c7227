// A shape as coverage, one byte a pixel: what text and icons become before they go into the atlas.
#pragma once

#include <vector>

#include "base/frame.h"

namespace vivarium::render {

struct Mask {
  base::Size size;
  std::vector<std::uint8_t> coverage;
  base::Point anchor;  // the pixel that goes at the bottom left corner of the mark's rectangle

  Mask(base::Size size, base::Point anchor)
      : size(size),
        coverage(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height)),
        anchor(anchor) {}

  // Keeps the greater coverage, and ignores what lies outside.
  void cover(int x, int y, std::uint8_t amount) {
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) return;
    std::uint8_t& pixel =
        coverage[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) + static_cast<std::size_t>(x)];
    pixel = std::max(pixel, amount);
  }
};

Mask icon_mask(const base::Icon& icon, int side);

}  // namespace vivarium::render
