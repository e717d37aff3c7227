// Play: one wrapping board that keeps running while any number of people draw on it.
#pragma once

#include "base/input.h"
#include "exhibit/play/carried_creatures.h"
#include "exhibit/play/discoveries.h"
#include "exhibit/play/keyboard_finger.h"
#include "exhibit/play/painting.h"
#include "exhibit/play/wear.h"

namespace vivarium::exhibit {

class Play {
 public:
  // How long Undo stays on the screen after Clear or a change of world.
  static constexpr base::Ticks undo_offer = std::chrono::seconds(8);

  explicit Play(std::uint64_t seed, const SharedWorld& first = built_in_worlds().front());
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  const Simulation& simulation() const { return simulation_; }
  const Board& board() const { return simulation_.board(); }
  const Hues& hues() const { return painting_.hues; }
  const World& world() const { return *strokes.world; }
  const Wear& wear() const { return wear_; }
  Painting painting() const;
  // Whether there is nothing on the board but its world's ground.
  bool is_blank() const { return !board().has_life() || (world().ground > 0 && !painting_.drawn.has_life()); }
  // Whether any finger is drawing, or carries a creature.
  bool is_touched() const;
  life::Cell cell_at(base::Point pixel) const;
  // The part of the board that no control lies over.
  life::Box stage() const;
  DrawingId drawing() const { return painting_.drawing; }
  // Grows whenever its cells are replaced, as opposed to drawn on or run.
  int replacements() const { return replacements_; }
  bool can_undo() const { return !steps_.empty(); }
  base::Ticks undo_offer_left() const { return undo_offer_left_; }
  // How long there has been nothing on the board or under a finger.
  base::Ticks empty_for() const { return empty_for_; }
  // For a few seconds after a change of world.
  bool is_in_a_new_world() const { return new_world_for_.count() > 0; }
  bool at_rest() const;
  // The strokes since the last Clear, as if none of them had run.
  const Board& as_drawn() const { return painting_.drawn; }

  void cover(Viewport viewport);
  void follow(const base::Pointer& pointer);
  // Whatever is held comes alive.
  void let_go();
  void toggle_running() { simulation_.toggle_running(); }
  void clear();
  // The cells stay, and go on under its rule.
  void choose(const SharedWorld& world);
  // Takes back one step: a stroke, Clear, a change of world, or cells that came from elsewhere.
  void undo();
  // Goes on from these cells, if they lie on a board like its own.
  void take_back(const Board& cells, DrawingId drawing, const SharedWorld& world);
  // Takes it up, paused.
  void open(const Painting& painting, const SharedWorld& world);
  // Likewise, but the world stays as it is.
  void take_in(const Painting& painting, const World& from);
  // In a match, a newborn never takes a hue that nobody plays.
  void limit_hues(int count) { painting_.hues.limit(count); }
  // Leaves nothing to undo.
  void forget_steps() { steps_.clear(); }
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);
  void look_around(base::WaitPolicy policy) { discoveries.tick(board(), world(), stage(), policy); }

 private:
  struct Step {
    Painting before;
    SharedWorld world;
    bool is_stroke = false;
  };

  void remember(bool is_stroke);
  void aim_camera();
  void show(const Painting& painting, const SharedWorld& world);
  void after_step(Board& next);
  void note_planted(const StateFigure& cells, Hue hue);

  Painting painting_;  // its board is the one that was last shown anew; the simulation has the present one
  Simulation simulation_;
  Wear wear_;
  std::optional<base::Rect> window_;
  std::deque<Step> steps_;
  int replacements_ = 0;
  base::Ticks undo_offer_left_{0};
  base::Ticks empty_for_{0};
  base::Ticks new_world_for_{0};

 public:
  Strokes strokes;
  KeyboardFinger keyboard{strokes, simulation_};
  CarriedCreatures creatures{strokes};
  Discoveries discoveries;
};

}  // namespace vivarium::exhibit
