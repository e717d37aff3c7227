#include "engine/life/grid/slab.h"

namespace vivarium::life {
namespace {

// For a position that is less than one period outside.
Coord wrapped(Coord at, Coord period) {
  if (at < 0) return at + period;
  return at < period ? at : at - period;
}

// The 64 cells from column x, going on from the row's start where it ends.
Word cells_around(const Bitmap& from, Coord x, Coord y) {
  x = wrapped(x, from.size().width);
  const Coord left = from.size().width - x;
  return from.cells_from(x, y) | (left < word_bits ? *from.row(y) << left : 0);
}

}  // namespace

// Calls `copy(y, words)` for each line of the tile, with its row in the grid and the base of its places in the slab.
template <typename Copy>
void Slab::for_lines(Copy copy) {
  const Box area = tile_.with_halo;
  for (Coord y = 0; y < rows_; ++y) {
    Word* words = row(y);
    for (Coord line = area.y + y; line < area.bottom(); line += rows_, words += lanes_) copy(line, words);
  }
}

void Slab::copy_in(const Bitmap& from, const Tile& tile, Coord lanes) {
  const Box area = tile.with_halo;
  tile_ = tile;
  lanes_ = lanes;
  rows_ = units(area.height, word_bits);
  columns_ = units(area.width, word_bits * lanes) * word_bits;

  const Coord stride = (columns_ + 2) * lanes;
  memory_.resize(static_cast<std::size_t>(units((rows_ + 2) * stride, 8)));
  starts_.clear();
  for (Coord y = 0; y < rows_ + 2; ++y) starts_.push_back(reinterpret_cast<Word*>(memory_.data()) + y * stride + lanes);
  places_.clear();
  for (Coord x = 0; x < area.width; x += word_bits) places_.push_back(place(x));

  const auto [width, height] = from.size();
  for_lines([&, area, width = width, height = height](Coord line, Word* words) {
    const Coord y = wrapped(line, height);
    const Word* source = from.row(y);
    Coord x = area.x;
    for (const Coord at : places_) {
      words[at] = x >= 0 && x + word_bits <= width ? source[x >> 6] : cells_around(from, x, y);
      x += word_bits;
    }
  });
}

void Slab::copy_out(Bitmap& to) {
  const Box area = tile_.proper;
  const auto places = std::span(places_).subspan(static_cast<std::size_t>((area.x - tile_.with_halo.x) / word_bits),
                                                 static_cast<std::size_t>(units(area.width, word_bits)));
  const Word last_cells = low_bits((area.width - 1) % word_bits + 1);
  for_lines([&to, area, places, last_cells](Coord line, const Word* words) {
    if (line < area.y || line >= area.bottom()) return;
    Word* target = to.row(line) + area.x / word_bits;
    for (const Coord at : places) *target++ = words[at];
    target[-1] &= last_cells;
  });
}

}  // namespace vivarium::life
