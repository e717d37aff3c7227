// A picture in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.h"

namespace vivarium::base {

struct Pixel {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Pixel&) const = default;
};

struct Picture {
  Size size;
  std::vector<Pixel> pixels;  // row by row, from the top, and premultiplied
};

}  // namespace vivarium::base
