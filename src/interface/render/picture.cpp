#include "interface/render/picture.h"

#include <SDL_image.h>

#include <memory>
#include <stdexcept>

namespace vivarium::render {

std::string png_of(Picture picture) {
  const auto [width, height] = picture.size;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  std::string bytes;
  SDL_RWops sink{};
  sink.hidden.unknown.data1 = &bytes;
  sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (!surface || IMG_SavePNG_RW(surface.get(), &sink, 0) != 0) throw std::runtime_error(IMG_GetError());
  return bytes;
}

}  // namespace vivarium::render
