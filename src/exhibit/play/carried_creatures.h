// Creatures on their way from the tray to the board. One faces the way that it is dragged. Once it is put down it waits
// a moment, in which a finger can move it or turn it by its arrow, and then it comes alive.
#pragma once

#include "base/input.h"
#include "exhibit/play/strokes.h"

namespace vivarium::exhibit {

class CarriedCreatures {
 public:
  struct Carried {
    Creature creature;
    life::Cell at;
    double radius = 0;  // of its ring, in cells
    life::Cell behind;  // it trails the finger, and so gives a steady way
    int orientation = 0;
    std::optional<int> pointer;
    bool is_turned = false;  // by that pointer, and not moved
    base::Ticks left{0};

    life::Cell faces() const { return oriented(creature.faces, orientation); }
    StateFigure cells() const { return moved(oriented(creature.cells, orientation), at); }
  };

  // `strokes` must outlive this.
  explicit CarriedCreatures(Strokes& strokes) : strokes_(strokes) {}

  const std::vector<Carried>& all() const { return carried_; }
  bool has_finger() const;

  // With no pointer, it waits there to be taken up.
  void take(const Creature& creature, life::Cell at, std::optional<int> pointer);
  // Gives whether that was for a creature.
  bool follow(int pointer, base::Phase phase, life::Cell cell);
  // Back into the tray.
  void put_back(int pointer);
  // These two are for the keyboard, and give whether a creature was waiting.
  bool nudge(life::Cell way, life::Box board);
  bool land_waiting();
  void land_all();
  void tick();

 private:
  static void aim(Carried& carried, life::Cell way);
  void drag(Carried& carried, life::Cell cell) const;
  void land_where(const std::function<bool(const Carried&)>& is_due);
  void show();

  Strokes& strokes_;
  std::vector<Carried> carried_;
};

}  // namespace vivarium::exhibit
