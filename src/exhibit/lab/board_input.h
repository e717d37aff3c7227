// Turns what pointers and the keyboard's cursor do on the board into strokes and moves of the camera.
#pragma once

#include "base/input.h"
#include "exhibit/board/cursor.h"
#include "exhibit/lab/editor.h"
#include "exhibit/view/pinch.h"

namespace vivarium::exhibit {

class BoardInput {
 public:
  BoardInput(Editor& editor, Simulation& simulation) : editor_(editor), simulation_(simulation) {}

  void follow(const base::PointerMove& move);
  void turn_wheel(const base::Wheel& wheel);
  void forget_pointers() {
    pinch_ = {};
    fingers_.clear();
  }

  // None while it is out of sight, or off the board.
  std::optional<life::Cell> cursor() const;
  // In the middle of the view, unless it is somewhere in sight.
  life::Cell show_cursor();
  void press_cursor();
  // The cursor goes along.
  void nudge_selection(life::Cell way);
  // Painting is one stroke, which lasts until the cursor does anything else.
  void move_cursor(life::Cell way, bool paints);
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
  Simulation& simulation_;
  Camera& camera_ = simulation_.camera;
  Cursor cursor_;
  Pinch pinch_;
  std::map<int, Finger> fingers_;
};

}  // namespace vivarium::exhibit
