#include "interface/render/picture.h"

#include <SDL_image.h>

#include <memory>
#include <stdexcept>

namespace vivarium::render {

namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

Surface checked(SDL_Surface* surface) {
  if (surface == nullptr) throw std::runtime_error(SDL_GetError());
  return {surface, SDL_FreeSurface};
}

// Of its header, which is all that must be read to refuse a huge one.
std::uint32_t longer_side(std::string_view png) {
  constexpr Sint64 size_offset = 16;
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> file(
      SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
  if (!file || IMG_isPNG(file.get()) == 0) throw std::runtime_error("it is not a PNG file; save it as one");
  SDL_RWseek(file.get(), size_offset, RW_SEEK_SET);
  return std::max(SDL_ReadBE32(file.get()), SDL_ReadBE32(file.get()));
}

// Of a surface with 32 bits a pixel: all of it, less any clear margin.
SDL_Rect seen_part(const SDL_Surface& surface) {
  SDL_Point first{surface.w, surface.h};
  SDL_Point last{-1, -1};
  for (int y = 0; y < surface.h; ++y) {
    const Uint32* row = static_cast<const Uint32*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch / 4;
    for (int x = 0; x < surface.w; ++x) {
      if ((row[x] & surface.format->Amask) == 0) continue;
      first = {std::min(first.x, x), std::min(first.y, y)};
      last = {std::max(last.x, x), y};
    }
  }
  if (last.x < 0) throw std::runtime_error("all of it is clear");
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace

Picture picture_in(std::string_view png) {
  constexpr std::uint32_t longest_read = 8192;
  constexpr int longest_kept = 1024;
  constexpr Uint32 format = SDL_PIXELFORMAT_ARGB8888;  // the only one that SDL can premultiply
  if (longer_side(png) > longest_read)
    throw std::runtime_error("it is over the limit of " + std::to_string(longest_read) + " pixels on a side");
  Surface surface = checked(IMG_Load_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1));
  surface = checked(SDL_ConvertSurfaceFormat(surface.get(), format, 0));
  const SDL_Rect seen = seen_part(*surface);
  Surface trimmed = checked(SDL_CreateRGBSurfaceWithFormat(0, seen.w, seen.h, 32, format));
  SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(surface.get(), &seen, trimmed.get(), nullptr);
  surface = std::move(trimmed);
  SDL_PremultiplyAlpha(surface->w, surface->h, format, surface->pixels, surface->pitch, format, surface->pixels,
                       surface->pitch);
  while (std::max(surface->w, surface->h) > longest_kept) {
    Surface half = checked(SDL_CreateRGBSurfaceWithFormat(0, (surface->w + 1) / 2, (surface->h + 1) / 2, 32, format));
    SDL_SoftStretchLinear(surface.get(), nullptr, half.get(), nullptr);
    surface = std::move(half);
  }
  Picture picture{{surface->w, surface->h},
                  std::vector<Pixel>(static_cast<std::size_t>(surface->w) * static_cast<std::size_t>(surface->h))};
  SDL_ConvertPixels(surface->w, surface->h, format, surface->pixels, surface->pitch, SDL_PIXELFORMAT_RGBA32,
                    picture.pixels.data(), surface->w * 4);
  return picture;
}

std::string png_of(Picture picture) {
  const auto [width, height] = picture.size;
  const Surface surface = checked(
      SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32));
  std::string bytes;
  SDL_RWops sink{};
  sink.hidden.unknown.data1 = &bytes;
  sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(surface.get(), &sink, 0) != 0) throw std::runtime_error(IMG_GetError());
  return bytes;
}

}  // namespace vivarium::render
