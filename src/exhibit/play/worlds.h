// The worlds of Play: a rule, with the brush, seeds and ships that suit it. They are read from content/worlds.toml.
#pragma once

#include "exhibit/board/board.h"
#include "exhibit/play/figures.h"

namespace vivarium::exhibit {

struct Ship {
  Figure cells;
  life::Cell travel;  // in a period
};

struct World {
  std::string id;
  life::Rule rule;
  double rate = 0;  // generations a second
  double brush_radius = 0;
  int brush_percent = 0;  // of the cells under it that it takes
  std::vector<Figure> seeds;
  std::vector<Ship> ships;         // each in every orientation
  std::vector<CellWindow> phases;  // of its picture, one generation after another

  // One of those that fly nearest to that way. Null if the world has none.
  const Ship* ship_toward(life::Cell way, life::Random& random) const;
};

// The first is Conway's.
const std::vector<World>& all_worlds();
// Null if no world has that rule.
const World* world_under(const life::Rule& rule);

}  // namespace vivarium::exhibit
