// What fingers do on a wrapping board that runs. Cells are held under a finger, and come alive when it lets them go.
#pragma once

#include <deque>
#include <map>

#include "exhibit/play/hues.h"
#include "exhibit/play/worlds.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Strokes {
 public:
  struct HeldCell {
    life::Cell cell;
    base::Ticks since{0};
  };
  struct Stroke {
    Hue hue = 0;
    life::Cell start;
    life::Cell at;
    life::Coord length = 0;  // of its way, in cells
    base::Ticks age{0};
    std::deque<HeldCell> held;  // the oldest first
  };

  struct Listener {
    std::function<void()> on_begin = [] {};  // before the first of strokes that overlap in time
    std::function<void(life::Cell, Hue)> on_plant = [](life::Cell /*cell*/, Hue /*hue*/) {};
  };

  // `simulation` must outlive this.
  Strokes(Simulation& simulation, std::uint64_t seed) : simulation_(simulation), random_(seed) {}

  // By pointer.
  const std::map<int, Stroke>& all() const { return strokes_; }

  // A seed is held from the first moment, so a tap plants it.
  void press(int pointer, life::Cell cell);
  void move(int pointer, life::Cell cell);
  // A short, quick and straight stroke is a flick, and launches a ship instead.
  void release(int pointer);
  // With no flick.
  void let_go(int pointer);
  void let_all_go();
  // Gives whether the world has a ship.
  bool launch(life::Cell from, life::Cell way, Hue hue);
  // What has been held for long comes alive, and a finger that rests goes on sowing.
  void tick();

  Listener listener;
  const World* world = &all_worlds().front();
  bool mirrors = false;

 private:
  template <typename Use>
  void for_images(life::Cell cell, const Use& use) const;
  void hold_seed(Stroke& stroke);
  void brush(Stroke& stroke, life::Cell from, life::Cell to);
  void liven(Stroke& stroke);
  void plant(life::Cell cell, Hue hue);
  void show();

  Simulation& simulation_;
  life::Random random_;
  std::map<int, Stroke> strokes_;
};

}  // namespace vivarium::exhibit
