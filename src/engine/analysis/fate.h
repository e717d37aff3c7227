// What the next generation will do to a cell, and why.
#pragma once

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

enum class Fate : std::uint8_t {
  stays_empty,
  born,
  survives,
  lonely,   // it dies with fewer neighbors than any cell survives with
  crowded,  // or with more
  dies,     // under a rule where it is neither, or where their places decide
};
inline constexpr std::array<std::string_view, 6> fate_names{"stays_empty", "born",    "survives",
                                                            "lonely",      "crowded", "dies"};

struct Prospect {
  Fate fate = Fate::stays_empty;
  int neighbors = 0;
  life::Block block = 0;

  std::string_view name() const { return fate_names.at(static_cast<std::size_t>(fate)); }
  bool is_alive() const { return fate >= Fate::survives; }
  bool dies() const { return fate >= Fate::lonely; }
};

// For each cell of the box, row by row. It must lie on the surface.
std::vector<Prospect> prospects(const Moment& moment, life::Box cells);
inline Prospect prospect(const Moment& moment, life::Cell cell) { return prospects(moment, {cell.x, cell.y, 1, 1})[0]; }

}  // namespace vivarium::analysis
