// A finished picture in memory, and the way to a PNG file.
#pragma once

#include <string>
#include <vector>

#include "base/geometry.h"

namespace vivarium::render {

struct Pixel {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Pixel&) const = default;
};

struct Picture {
  base::Size size;
  std::vector<Pixel> pixels;  // row by row, from the top
};

// As bytes, since SDL_image does not notice when a write fails.
std::string png_of(Picture picture);

}  // namespace vivarium::render
