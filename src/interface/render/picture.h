// Pictures from and to the bytes of their files. The web page does without these.
#pragma once

#include <string>
#include <string_view>

#include "base/picture.h"

namespace vivarium::render {

using base::Picture;
using base::Pixel;

// As bytes, since SDL_image does not notice when a write fails.
std::string png_of(Picture picture);
// From a PNG, less any clear margin, and halved until no side is over 1024 pixels. Throws what is wrong with it.
Picture picture_in(std::string_view png);

}  // namespace vivarium::render
