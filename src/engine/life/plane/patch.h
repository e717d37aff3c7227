// The open plane's tiles, as the vector kernel sees them: 48 cells on a side, a row to a word. The 8 spare bits at
// either end of a word take in the neighbors' edges, which is enough for 8 generations.
//
// Each lane of a vector steps a patch of its own. The rows above and below are then simply the vectors before and
// after, and a patch costs only the rows that it needs.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "engine/life/bitmap.h"
#include "engine/life/circuits/wiring.h"

namespace vivarium::life {

struct Patch {
  static constexpr Coord side = 48;
  static constexpr Coord margin = 8;
  static constexpr Word cells = low_bits(side) << margin;
  static constexpr Word west_edge = low_bits(margin) << margin;
  static constexpr Word east_edge = low_bits(margin) << side;

  alignas(64) std::array<Word, side> rows{};
};

// A bit for each row of a patch and its margins, from the top down. They lie in the word as a row's cells do.
using Rows = Word;
inline constexpr Rows own_rows = Patch::cells;

// Adds the rows within a margin of these.
constexpr Rows within_margin(Rows rows) {
  static_assert(1 + 2 + 4 + 1 == Patch::margin);
  for (const unsigned by : {1U, 2U, 4U, 1U}) rows |= rows << by | rows >> by;
  return rows;
}

// From the first of some rows to their last.
struct RowRange {
  Coord first = 0;
  Coord last = 0;  // one past

  static RowRange of(Rows rows) { return {std::countr_zero(rows), static_cast<Coord>(std::bit_width(rows))}; }
  Coord height() const { return last - first; }
};

// A copy of a patch, with a margin of its neighbors' cells on all sides.
struct Surrounded {
  alignas(64) std::array<Word, Patch::side + 2 * Patch::margin> rows;
};

// Of the middle one of nine patches, in reading order. Gives the rows that have live cells.
Rows surround(const std::array<const Patch*, 9>& around, Surrounded& copy);

// The rows of a patch that changed.
struct Change {
  Rows anywhere = 0;
  Rows west_edge = 0;
  Rows east_edge = 0;
};

struct PatchJob {
  const Surrounded* from = nullptr;
  Rows live = 0;  // as surround() gave them
  Patch* to = nullptr;
  RowRange rows;  // at least these are stepped
  Change* change = nullptr;
};

// By 1 to Patch::margin generations. Jobs that follow each other share vectors, so it pays to order them by height.
void step_patches(std::span<const PatchJob> jobs, const Wiring& wiring, Coord generations);

}  // namespace vivarium::life
