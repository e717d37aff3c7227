#include "interface/render/mask.h"

namespace vivarium::render {
namespace {

using base::Point;

constexpr float icon_side = 24;
constexpr float pen_radius = 1;

float distance_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  const Point offset = point - from;
  const float along = (offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y);
  return (offset - way * std::clamp(along, 0.F, 1.F)).length();
}

bool crosses_ray_to_the_right(Point point, Point from, Point to) {
  return (from.y > point.y) != (to.y > point.y) &&
         point.x < std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y));
}

float distance_to_icon(const base::Icon& icon, Point point) {
  float nearest = icon_side;
  bool inside = false;
  for (const std::vector<Point>& stroke : icon.strokes) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      nearest = std::min(nearest, distance_to_segment(point, stroke[i - 1], stroke[i]));
      inside = inside != crosses_ray_to_the_right(point, stroke[i - 1], stroke[i]);
    }
  }
  return (icon.filled && inside ? -nearest : nearest) - pen_radius;
}

}  // namespace

Mask icon_mask(const base::Icon& icon, int side) {
  Mask mask({side, side}, {0, static_cast<float>(side)});
  const float scale = static_cast<float>(side) / icon_side;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point center{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      const float coverage = std::clamp(0.5F - distance_to_icon(icon, center * (1 / scale)) * scale, 0.F, 1.F);
      mask.cover(x, y, static_cast<std::uint8_t>(std::lround(coverage * 255)));
    }
  }
  return mask;
}

}  // namespace vivarium::render
