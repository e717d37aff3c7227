// One picture as plain data, in pixels. Its size follows the screen, never the universe.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "base/picture.h"
#include "base/text_metrics.h"

namespace vivarium::base {

struct Backdrop {
  // A round pool of color. Its center is a share of the window's size and its radius a share of the longer side.
  struct Light {
    Point center;
    float radius = 1;
    Color color;
  };

  Color top;
  Color bottom;
  Light first;
  Light second;
};

// How one cell looks just now, each part from 0 to 255. Far out, a "cell" stands for a square block of them.
// In a field that `is_colored`, the last three parts are instead its red, green and blue.
struct CellLook {
  std::uint8_t presence = 0;  // how far it has eased in
  std::uint8_t youth = 0;     // newborn at 255
  std::uint8_t trail = 0;     // what is left of an earlier life
  std::uint8_t ghost = 0;     // not on the board: alive only in the other of two futures, or held under a finger

  bool operator==(const CellLook&) const = default;
};

// Every part of a look eases alike, so loops over looks run over plain bytes, which compilers vectorize.
inline std::span<const std::uint8_t> bytes(std::span<const CellLook> looks) {
  return {reinterpret_cast<const std::uint8_t*>(looks.data()), looks.size_bytes()};
}
inline std::span<std::uint8_t> writable_bytes(std::span<CellLook> looks) {
  return {reinterpret_cast<std::uint8_t*>(looks.data()), looks.size_bytes()};
}

inline constexpr int hue_count = 4;
// How much a cell has of each of Play's hues. They add up to 255.
using HueMix = std::array<std::uint8_t, hue_count>;

// A shape that is laid over a cell, so that nothing is told by color alone.
enum class Sign : std::uint8_t { none, ring, cross, hole };

struct CellStyle {
  Color live;
  Color newborn;
  Color trail;
  Color ghost;
  std::array<Color, hue_count> hues;  // these take the place of `live` and `newborn` in a field that has hues
  Color lines;
  Color tint;     // laid over the backdrop under the cells
  float gap = 0;  // as shares of the pitch
  float radius = 0;
  float shrink = 0;      // how much of its size a cell loses as it fades
  float line_width = 1;  // in pixels
  float glow = 0;        // its strength
  float glow_reach = 0;  // in pixels
};

// Dims the cells, so that text can lie over them: fully at `from`, and not at all beyond `to`.
struct Veil {
  Point from;
  Point to{1, 0};
  float strength = 0;
};

struct CellField {
  Rect area;  // where it is drawn
  float corner_radius = 0;
  Rect board;    // the part that has grid lines
  Point origin;  // the top left corner of the first cell
  float pitch = 1;
  Size size;  // in cells
  std::vector<CellLook> cells;
  bool is_hexagonal = false;  // each row then lies half a cell to the left of the one above
  bool is_colored = false;    // its style's `live` then only dims it
  std::vector<Sign> signs;    // one for each cell, or none at all
  std::vector<HueMix> hues;   // likewise
  CellStyle style;
  Veil veil;
};

// A rounded rectangle. With `blur` it is a soft glow of that reach around the rectangle.
struct Shape {
  Rect rect;
  float radius = 0;
  Color fill;
  Color fill_end;  // at the right end
  Color border;
  float border_width = 0;
  float blur = 0;
  float slope = 0;  // shears it about its center, downward to the right
  Rect clip;
};

// A line drawing on a square of 24 by 24. Icons are constants, so an address identifies one.
struct Icon {
  std::vector<std::vector<Point>> strokes;
  bool filled = false;
};

// Text, or an icon: a shape with one color, which may change from left to right.
struct Mark {
  std::string text;
  Font font;
  const Icon* icon = nullptr;
  Rect rect;  // the icon's square, or the text's width by the height of its capitals
  Color color;
  Color color_end;
  Rect clip;
};

struct PlacedPicture {
  std::shared_ptr<const Picture> picture;
  Rect rect;
  float opacity = 1;
};

// A layer's marks lie over all of its shapes, so each kind is drawn in one batch.
struct Layer {
  std::vector<Shape> shapes;
  std::vector<Mark> marks;
  std::optional<PlacedPicture> picture;  // over both
};

struct ScreenImage {
  Backdrop backdrop;
  CellField field;
  std::vector<Layer> layers;
};

struct Frame {
  Size size;
  ScreenImage scene;
  std::optional<ScreenImage> leaving;  // the screen that is fading out over it
  float leaving_opacity = 0;
};

}  // namespace vivarium::base
