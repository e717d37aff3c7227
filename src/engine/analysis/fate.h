// What the next generation will do to a cell, and why.
#pragma once

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

enum class Fate : std::uint8_t {
  stays_empty,
  born,
  stays,  // these two are for a cell with a state that is neither empty nor alive
  changes,
  survives,
  lonely,   // it dies with fewer neighbors than any cell survives with
  crowded,  // or with more
  dies,     // under a rule where it is neither, or where their places decide
};
inline constexpr std::array<std::string_view, 8> fate_names{"stays_empty", "born",   "stays",   "changes",
                                                            "survives",    "lonely", "crowded", "dies"};

struct Prospect {
  Fate fate = Fate::stays_empty;
  int neighbors = 0;  // that are alive in its 3x3 block, or that the clause counts
  life::Block block = 0;
  life::State state = 0;
  life::State next = 0;

  std::string_view name() const { return fate_names.at(static_cast<std::size_t>(fate)); }
  bool is_alive() const { return fate >= Fate::survives; }
  bool dies() const { return fate >= Fate::lonely; }
};

// With the part of its rule that decides, where that is not a plain one.
struct Explanation : Prospect {
  std::optional<std::size_t> clause;  // that applies, though its chance may not come up
  std::optional<life::State> counted;
  int transition = 0;
};

// For each cell of the box, row by row. It must lie on the surface.
std::vector<Prospect> prospects(const Moment& moment, life::Box cells);
Explanation prospect(const Moment& moment, life::Cell cell);

}  // namespace vivarium::analysis
