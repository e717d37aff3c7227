// Turns pointers and keys on a challenge's board into changes of the attempt.
#pragma once

#include "base/input.h"
#include "exhibit/board/cursor.h"
#include "exhibit/challenges/trial.h"

namespace vivarium::exhibit {

class TrialInput {
 public:
  explicit TrialInput(Trial& trial) : trial_(trial) {}

  std::optional<life::Cell> cursor() const { return cursor_.cell(); }
  // Why the last tap did nothing, until the attempt changes.
  TapResult refusal() const { return refused_at_ == trial_.attempt() ? refusal_ : TapResult::done; }

  // A tap sets a cell or brings the piece there. A drag sets cells along its way, or carries the piece.
  void follow(const base::Pointer& pointer);
  // Moves the piece, or else the cursor.
  void move(life::Cell way);
  void press_cursor();
  void put_piece(life::Cell corner);

 private:
  struct Grip {
    int pointer = 0;
    life::Cell cell;    // that it was last over
    life::Cell offset;  // from there to the piece's corner
    bool has_moved = false;
    bool sets = true;  // and does not take back
  };

  void touch(life::Cell cell);
  void press(int pointer, life::Cell cell);
  void drag(life::Cell cell);
  life::Cell to_corner() const;

  Trial& trial_;
  std::optional<Grip> grip_;
  Cursor cursor_;
  TapResult refusal_ = TapResult::done;
  Attempt refused_at_;
};

}  // namespace vivarium::exhibit
