// The still lifes, oscillators and spaceships that stand alone among some cells.
#pragma once

#include <string>

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

struct Object {
  std::string apgcode;  // empty for what only lasts against a wall, or all the way round a torus
  life::Generation period = 1;
  life::Cell travel;  // in a period
  life::Generation seen_at = 0;
  Figure cells;     // then, in one piece even across a wrapping edge
  life::Box reach;  // of all of its phases, less their share of the travel

  bool moves() const { return travel != life::Cell{}; }
  // How far it has gone by then, in whole cells. It may be earlier than seen_at.
  life::Cell way_by(life::Generation generation) const;
  // If nothing has disturbed it.
  Figure cells_at(life::Generation generation, life::Surface surface, const life::Rule& rule) const;
};

// Long enough for a gun or a shuttle to come back to its blocks.
inline constexpr life::Generation calm_horizon = 48;

// Those that nothing disturbs for `horizon` generations, and whose period is no longer than that. `cells` are some of
// the moment's. It costs about twice their number times the horizon. Gives none if it is stopped.
std::vector<Object> objects_among(const Figure& cells, const Moment& moment, life::Generation horizon,
                                  const std::stop_token& stop = {});

struct Tally {
  Object example;
  std::size_t count = 0;
};

// The most numerous first, and then the shortest code.
std::vector<Tally> census(const std::vector<Object>& objects);

}  // namespace vivarium::analysis
