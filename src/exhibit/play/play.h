// Play: one wrapping board that keeps running while any number of people draw on it.
#pragma once

#include "base/input.h"
#include "exhibit/play/discoveries.h"
#include "exhibit/play/keyboard_finger.h"
#include "exhibit/play/painting.h"

namespace vivarium::exhibit {

class Play {
 public:
  // How long Undo stays on the screen after Clear or a change of world.
  static constexpr base::Ticks undo_offer = std::chrono::seconds(8);

  explicit Play(std::uint64_t seed, const World& first = all_worlds().front());
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  const Simulation& simulation() const { return simulation_; }
  const Board& board() const { return simulation_.board(); }
  const Hues& hues() const { return painting_.hues; }
  const World& world() const { return *strokes.world; }
  Painting painting() const;
  DrawingId drawing() const { return painting_.drawing; }
  // Grows whenever its cells are replaced, as opposed to drawn on or run.
  int replacements() const { return replacements_; }
  bool can_undo() const { return !steps_.empty(); }
  base::Ticks undo_offer_left() const { return undo_offer_left_; }
  // How long there has been nothing on the board or under a finger.
  base::Ticks empty_for() const { return empty_for_; }
  bool at_rest() const;
  // The strokes since the last Clear, as if none of them had run.
  Board as_drawn() const { return painting_.drawn.under(board().rule()); }

  void cover(Viewport viewport);
  void follow(const base::Pointer& pointer);
  void toggle_running() { simulation_.toggle_running(); }
  void clear();
  // The cells stay, and go on under its rule.
  void choose(const World& world);
  // Takes back one step: a stroke, Clear, a change of world, or cells that came from elsewhere.
  void undo();
  // Goes on from these cells, if they lie on a board like its own and under a world's rule.
  void take_back(const Board& cells, DrawingId drawing);
  // Takes it up, paused.
  void open(const Painting& painting);
  // Leaves nothing to undo.
  void forget_steps() { steps_.clear(); }
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  struct Step {
    Painting before;
    bool is_stroke = false;
  };

  void remember(bool is_stroke);
  void aim_camera();
  void show(const Painting& painting);

  Painting painting_;  // its board is the one that was last shown anew; the simulation has the present one
  Simulation simulation_;
  std::optional<base::Rect> window_;
  std::deque<Step> steps_;
  int replacements_ = 0;
  base::Ticks undo_offer_left_{0};
  base::Ticks empty_for_{0};

 public:
  Strokes strokes;
  KeyboardFinger keyboard{strokes, simulation_};
  Discoveries discoveries;
};

}  // namespace vivarium::exhibit
