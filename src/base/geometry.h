// Points, rectangles and colors on the screen. x grows to the right and y downward.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace vivarium::base {

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  float length() const { return std::hypot(x, y); }

  bool operator==(const Point&) const = default;
};

// In whole pixels.
struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

inline Size turned(Size size, int quarter_turns) {
  return quarter_turns % 2 == 0 ? size : Size{size.height, size.width};
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect of(Size size) { return {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)}; }
  static Rect around(Point center, float w, float h) { return {center.x - w / 2, center.y - h / 2, w, h}; }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point corner() const { return {x, y}; }
  Point center() const { return {x + w / 2, y + h / 2}; }
  bool empty() const { return w <= 0 || h <= 0; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect inset(float by) const { return inset(by, by); }
  Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }

  bool operator==(const Rect&) const = default;
};

inline Rect intersection(Rect a, Rect b) {
  const float x = std::max(a.x, b.x);
  const float y = std::max(a.y, b.y);
  return {x, y, std::max(0.F, std::min(a.right(), b.right()) - x), std::max(0.F, std::min(a.bottom(), b.bottom()) - y)};
}

// The four strips of `outer` that lie around `hole`.
inline std::array<Rect, 4> surround(Rect outer, Rect hole) {
  return {{{outer.x, outer.y, outer.w, hole.y - outer.y},
           {outer.x, hole.bottom(), outer.w, outer.bottom() - hole.bottom()},
           {outer.x, hole.y, hole.x - outer.x, hole.h},
           {hole.right(), hole.y, outer.right() - hole.right(), hole.h}}};
}

// sRGB, from 0 to 1, not premultiplied. The default is clear.
struct Color {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  static constexpr Color hex(std::uint32_t rgb, float alpha = 1) {
    const auto channel = [rgb](unsigned shift) { return static_cast<float>(rgb >> shift & 0xffU) / 255; };
    return {channel(16), channel(8), channel(0), alpha};
  }
  constexpr Color faded(float opacity) const { return {r, g, b, a * opacity}; }

  bool operator==(const Color&) const = default;
};

inline Color mix(Color from, Color to, float amount) {
  const float alpha = std::lerp(from.a, to.a, amount);
  const float t = alpha > 0 ? to.a * amount / alpha : 0;  // a clear color has no hue to give
  return {std::lerp(from.r, to.r, t), std::lerp(from.g, to.g, t), std::lerp(from.b, to.b, t), alpha};
}

// Relative luminance, as WCAG defines it.
inline float luminance(Color color) {
  const auto linear = [](float part) {
    return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
  };
  return 0.2126F * linear(color.r) + 0.7152F * linear(color.g) + 0.0722F * linear(color.b);
}

// From 0 to 1, slow at both ends.
inline float smooth(float progress) {
  const float t = std::clamp(progress, 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

}  // namespace vivarium::base
