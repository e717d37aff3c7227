// A tile's cells, laid out so that stepping them takes no shifts: a cell's neighbors are the same bit of other vectors.
//
// The tile is cut into 64 bands, one for each bit of a word, and into strips, one for each lane of a vector. The slab
// has a row for each row of a band, and in it a vector for each column of a strip. Around these lies a rim of one row
// and one column, for the cells of the next band or strip.
#pragma once

#include "engine/life/bitmap.h"
#include "engine/life/grid/tiling.h"

namespace vivarium::life {

class Slab {
 public:
  // These two leave out one step, which is vector code: turning each 64 vectors of a row over their diagonal.
  void copy_in(const Bitmap& from, const Tile& tile, Coord lanes);
  void copy_out(Bitmap& to);

  const Tile& tile() const { return tile_; }
  Coord rows() const { return rows_; }
  Coord columns() const { return columns_; }
  // From -1 to rows(). Each has the columns from -1 to columns().
  Word* row(Coord y) { return starts_[static_cast<std::size_t>(y + 1)]; }
  // Of the word in a row that holds column `x` of the tile.
  Coord place(Coord x) const { return x % columns_ * lanes_ + x / columns_; }
  // A generation writes each row over the one above, which is needed no more. This renames them afterward.
  void move_rows_down() { std::ranges::rotate(starts_, starts_.end() - 1); }

 private:
  struct alignas(64) CacheLine {
    std::array<Word, 8> words;
  };

  template <typename Copy>
  void for_lines(Copy copy);

  Tile tile_;
  Coord lanes_ = 1;
  Coord rows_ = 0;
  Coord columns_ = 0;
  std::vector<CacheLine> memory_;
  std::vector<Word*> starts_;
  std::vector<Coord> places_;  // of each word of a line of the tile
};

}  // namespace vivarium::life
