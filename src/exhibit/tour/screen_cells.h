// The cells of a scene that fills the screen: a soup, many copies, or a word.
#pragma once

#include "exhibit/board/source.h"
#include "exhibit/play/figures.h"
#include "exhibit/play/screen_board.h"
#include "exhibit/settings/scenes.h"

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

// With smaller cells than the scene asks for, if its word or one of its copies would not fit otherwise.
ScreenBoard screen_board_for(const Scene& scene, const std::vector<Motif>& motifs, base::Rect window);
life::Tree screen_cells(const Scene& scene, const std::vector<Motif>& motifs, life::Surface surface,
                        std::uint64_t seed);

}  // namespace vivarium::exhibit
