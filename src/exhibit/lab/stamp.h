// Cells that are held ready to be put on the board: a preset, or what was pasted.
#pragma once

#include "exhibit/board/source.h"

namespace vivarium::exhibit {

struct Stamp {
  std::string preset_id;
  life::Pattern cells;  // around (0, 0), which goes under the pointer

  // Throws if the source has too many cells.
  static Stamp of(const Source& source) {
    life::Pattern cells = cells_of(*make_universe(life::open_plane, {}, source.cells));
    cells.shift(life::Cell{} - cells.bounds().center());
    return {source.preset_id, std::move(cells)};
  }

  void turn_clockwise() {
    cells = cells.mapped([](life::Cell cell) { return life::Cell{-cell.y, cell.x}; });
  }
  void flip_sideways() {
    cells = cells.mapped([](life::Cell cell) { return life::Cell{-cell.x, cell.y}; });
  }
};

}  // namespace vivarium::exhibit
