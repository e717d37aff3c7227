// What fingers do on a wrapping board that runs. Cells are held under a finger, and come alive when it lets them go.
// Where the board is crowded, a finger carves a way for them.
#pragma once

#include <deque>
#include <map>

#include "exhibit/play/hues.h"
#include "exhibit/settings/worlds/world.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Strokes {
 public:
  struct HeldCell {
    StateCell cell;
    base::Ticks since{0};
  };
  struct Stroke {
    Hue hue = 0;
    life::Cell start;
    life::Cell at;
    life::Coord length = 0;  // of its way, in cells
    base::Ticks age{0};
    base::Ticks last_drew{0};
    bool is_dry = false;  // its ink has run out, and it waits for a whole seed's worth: single cells would only die
    std::deque<HeldCell> held;    // the oldest first
    std::deque<HeldCell> carved;  // these are kept empty
  };

  struct Listener {
    std::function<void()> on_begin = [] {};  // before the first of strokes that overlap in time
    // The cells around a finger, as it comes to them.
    std::function<void(const StateFigure&)> on_pass = [](const StateFigure& /*cells*/) {};
    // Carved cells too, which are empty.
    std::function<void(const StateFigure&, Hue)> on_plant = [](const StateFigure& /*cells*/, Hue /*hue*/) {};
  };
  // For a match.
  struct Referee {
    std::function<Hue(life::Cell)> hue_at;
    std::function<bool(Hue)> allows_seed = [](Hue /*hue*/) { return true; };
    std::function<bool(Hue)> allows_cell = [](Hue /*hue*/) { return true; };
  };

  // `simulation` must outlive this.
  Strokes(Simulation& simulation, std::uint64_t seed) : simulation_(simulation), random_(seed) {}

  // By pointer.
  const std::map<int, Stroke>& all() const { return strokes_; }
  Hue hue_at(life::Cell cell) const;

  // A seed is held from the first moment, so a tap plants it.
  void press(int pointer, life::Cell cell);
  // The same with a seed that has been chosen.
  void press(int pointer, life::Cell cell, const StateFigure& seed, Hue hue);
  void move(int pointer, life::Cell cell);
  // A short, quick and straight stroke is a flick, and launches a ship instead.
  void release(int pointer);
  // With no flick.
  void let_go(int pointer);
  void let_all_go();
  // What they hold never comes alive.
  void drop_all();
  // Gives whether the world has a ship.
  bool launch(life::Cell from, life::Cell way, Hue hue);
  // With room made around it.
  void put_down(const StateFigure& figure, Hue hue);
  // These are shown as held too, until the next call.
  void also_hold(Figure cells);
  // What has been held for long comes alive, and a finger that rests goes on sowing.
  void tick();
  // After each step of a run.
  void keep_carved(Board& next) const;

  Listener listener;
  Referee referee;
  SharedWorld world = built_in_worlds().front();
  bool mirrors = false;

 private:
  StateFigure images_of(const StateFigure& cells) const;
  StateFigure images_of(const std::deque<HeldCell>& cells) const;
  StateFigure any_seed();
  void hold_seed(Stroke& stroke, const StateFigure& seed) const;
  void carve(Stroke& stroke, std::optional<life::Cell> from);
  void brush(Stroke& stroke, life::Cell from);
  void liven(Stroke& stroke);
  void plant(const StateFigure& cells, Hue hue);
  void plant_oldest(Stroke& stroke, std::size_t count);
  void show();

  Simulation& simulation_;
  life::Random random_;
  std::map<int, Stroke> strokes_;
  Figure also_held_;
};

}  // namespace vivarium::exhibit
