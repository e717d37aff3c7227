// Turns what pointers and the keyboard's cursor do on the board into strokes and moves of the camera.
#pragma once

#include "base/input.h"
#include "exhibit/lab/editor.h"
#include "exhibit/view/pinch.h"

namespace vivarium::exhibit {

struct CursorMove {
  life::Cell from;
  life::Cell to;
  bool paints = false;
};

class BoardInput {
 public:
  BoardInput(Editor& editor, Camera& camera) : editor_(editor), camera_(camera) {}

  void follow(const base::PointerMove& move);
  void turn_wheel(const base::Wheel& wheel);
  void forget_pointers() {
    pinch_ = {};
    fingers_.clear();
  }

  void press_cursor(life::Cell cell);
  // Painting is one stroke, which lasts until the cursor does anything else.
  void move_cursor(CursorMove move);
  bool cursor_paints() const { return editor_.is_stroking(keyboard); }
  void lift_cursor() { editor_.end_stroke(keyboard); }

 private:
  static constexpr int keyboard = -2;  // as a pointer

  struct Finger {
    base::Point start;
    base::Point at;
    std::optional<int> partner;  // the one that it landed together with, and close to
    bool pinches = false;
  };

  // Gives whether it is one of a pinch.
  bool follow_finger(const base::Pointer& pointer);

  Editor& editor_;
  Camera& camera_;
  Pinch pinch_;
  std::map<int, Finger> fingers_;
};

}  // namespace vivarium::exhibit
