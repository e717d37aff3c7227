// The cells of a scene that fills the screen: a soup, many copies, or a word.
#pragma once

#include "engine/life/soup.h"
#include "exhibit/board/source.h"
#include "exhibit/catalog/figures.h"
#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {

// A pattern to make copies of.
struct Motif {
  Figure cells;
  life::Box reach;  // in the course of a period, less any travel
  bool travels = false;

  // One that travels straight is turned to go to the right. Throws if it is far too large.
  static Motif of(const Source& source, life::Generation period, life::Cell travel);
};

// Symmetric both ways. With a `clearing`, an oval of that share of the sides is left empty.
life::Tree mirrored_soup(life::Surface surface, double density, life::Random& random, double clearing = 0);

// That any one of them fits in.
life::Extent slot_for(const std::vector<Motif>& motifs);
// In staggered rows. Those that travel get a row each, so that none runs into another.
life::Tree copies_of(const std::vector<Motif>& motifs, std::size_t most, life::Surface surface);
// As large as they go, a little above the middle, where no caption is.
life::Tree enlarged(const Figure& letters, life::Surface surface);
// With smaller cells than `cell_size`, if it would not have room for `least` otherwise.
ScreenBoard screen_board_for(life::Extent least, float cell_size, base::Rect window);

}  // namespace vivarium::exhibit
