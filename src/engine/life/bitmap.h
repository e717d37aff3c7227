// One bit a cell. Each row starts on a 64-bit word; column x is bit x % 64 of word x / 64, and the bits past the
// last column are always zero. Coordinates here start at the top left corner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/life/space.h"

namespace vivarium::life {

using Word = std::uint64_t;
inline constexpr Coord word_bits = 64;

// The lowest `count` bits, for any count.
constexpr Word low_bits(Coord count) {
  if (count <= 0) return 0;
  return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

// How many of `unit` it takes to hold `length`.
constexpr Coord units(Coord length, Coord unit) { return (length + unit - 1) / unit; }

class Bitmap {
 public:
  Bitmap() = default;
  explicit Bitmap(Extent size)
      : size_(size),
        stride_(units(size.width, word_bits)),
        words_(static_cast<std::size_t>(stride_ * size.height + 1)) {}  // cells_from() reads a word ahead

  Extent size() const { return size_; }
  Coord stride() const { return stride_; }
  Word* row(Coord y) { return words_.data() + y * stride_; }
  const Word* row(Coord y) const { return words_.data() + y * stride_; }
  std::span<const Word> words() const { return words_; }

  // The 64 cells from column x, which must lie in the row. Those past its end are dead.
  Word cells_from(Coord x, Coord y) const {
    const Word* word = row(y) + x / word_bits;
    const Coord offset = x % word_bits;
    return (word[0] >> offset | word[1] << 1U << (word_bits - 1 - offset)) & low_bits(size_.width - x);
  }

 private:
  Extent size_;
  Coord stride_ = 0;
  std::vector<Word> words_;
};

}  // namespace vivarium::life
