// How far a strip or a sheet is scrolled. Like the camera, it jumps, and the picture glides after it.
#pragma once

#include "interface/ui/theme.h"

namespace vivarium::ui {

enum class Axis : std::uint8_t { horizontal, vertical };

// In units.
class Scroll {
 public:
  // `padding` is kept between a revealed widget and the ends of the view.
  void arrange(Axis axis, Rect view, float content_length, float padding);

  Point offset() const { return along(offset_); }
  Point shown_offset() const { return along(shown_); }
  bool can_move() const { return most_ > 0; }
  bool at_rest() const { return shown_ == offset_; }
  float distance(Point movement) const { return axis_ == Axis::horizontal ? movement.x : movement.y; }
  // A bar at the view's right edge, which shows how much there is above and below. Empty if there is no more.
  Rect thumb() const;

  void move(float by);
  void drag(Point by);
  // Ends a drag, coasting on at its speed.
  void fling();
  // `area` is where it would be if nothing were scrolled.
  void reveal(Rect area);
  void tick();

 private:
  Point along(float length) const { return axis_ == Axis::horizontal ? Point{length, 0} : Point{0, length}; }

  Axis axis_ = Axis::horizontal;
  Rect view_;
  float padding_ = 0;
  float most_ = 0;
  float offset_ = 0;
  float shown_ = 0;
  float dragged_ = 0;  // since the last tick
  float velocity_ = 0;
};

}  // namespace vivarium::ui
