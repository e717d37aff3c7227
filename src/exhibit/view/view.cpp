#include "exhibit/view/view.h"

#include <algorithm>
#include <cmath>

namespace vivarium::exhibit {

double Fit::pitch_in(base::Rect room) const {
  const double pitch = std::min({largest_pitch, room.w / width, room.h / height});
  return pitch > whole_above ? std::floor(pitch) : pitch;
}

View View::centered(life::Box cells, double pitch, base::Point center, life::Cell anchor) {
  const auto along = [pitch](float middle, life::Coord before, life::Coord length) {
    return std::round(middle + static_cast<double>(2 * before - length) * pitch / 2);
  };
  return {pitch, along(center.x, anchor.x - cells.x, cells.width), along(center.y, anchor.y - cells.y, cells.height),
          anchor};
}

View View::anchored_at(life::Cell cell) const {
  const auto rows = static_cast<double>(cell.y - anchor.y);
  return {pitch, x + (static_cast<double>(cell.x - anchor.x) - lean() * rows) * pitch, y + rows * pitch, cell,
          is_hexagonal};
}

life::Cell View::cell_at(base::Point pixel) const {
  const auto along = [this](life::Coord start, double pixels) {
    constexpr double far = 2 * static_cast<double>(life::plane_reach);
    const auto cells = static_cast<life::Coord>(std::clamp(std::floor(pixels / pitch), -far, far));
    return std::clamp(start + cells, -life::plane_reach, life::plane_reach - 1);
  };
  return {along(anchor.x, pixel.x - x + lean() * pitch * std::floor((pixel.y - y) / pitch)),
          along(anchor.y, pixel.y - y)};
}

life::Box View::cells_in(base::Rect pixels) const {
  const life::Cell first = cell_at(pixels.corner());
  const life::Cell last = cell_at({pixels.right(), pixels.bottom()});
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

base::Rect View::pixels_of(life::Box cells) const {
  const auto along = [this](double start, life::Coord count) {
    return static_cast<float>(start + static_cast<double>(count) * pitch);
  };
  const double spread = lean() * pitch * static_cast<double>(std::max<life::Coord>(cells.height - 1, 0));
  const double first = x - lean() * pitch * static_cast<double>(cells.y - anchor.y) - spread;
  return {along(first, cells.x - anchor.x), along(y, cells.y - anchor.y), along(spread, cells.width),
          along(0, cells.height)};
}

}  // namespace vivarium::exhibit
