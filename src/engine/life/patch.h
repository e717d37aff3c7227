// One of the open plane's tiles, as the vector kernel sees it: 48 cells on a side, a row to a word. The 8 spare bits at
// either end of a word take in the neighbors' edges, which is enough for 8 generations.
#pragma once

#include <array>

#include "engine/life/bitmap.h"
#include "engine/life/wiring.h"

namespace vivarium::life {

struct Patch {
  static constexpr Coord side = 48;
  static constexpr Coord margin = 8;
  static constexpr Word cells = low_bits(side) << margin;

  alignas(64) std::array<Word, side> rows{};
};

struct RowRange {
  Coord first = Patch::side;
  Coord last = 0;  // one past

  bool empty() const { return first >= last; }
};

// Where a patch is about to change.
struct Change {
  RowRange rows;
  Word columns = 0;
};

// Two copies of a patch with its margins, and room for two vectors to overrun.
struct PatchScratch {
  alignas(64) std::array<std::array<Word, 96>, 2> rows{};
};

// Steps `rows` of the middle one of nine patches, in reading order, by 1 to Patch::margin generations. Of `future`,
// only the rows that change are to be used.
Change step_patch(const std::array<const Patch*, 9>& around, RowRange rows, const Wiring& wiring, Coord generations,
                  PatchScratch& scratch, Patch& future);

}  // namespace vivarium::life
