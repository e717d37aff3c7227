#include "engine/life/states/fading_planes.h"
#include "engine/life/states/steppers.h"

namespace vivarium::life {
namespace {

class FadingGrid final : public Stepper {
 public:
  explicit FadingGrid(const Setting& setting)
      : box_(setting.surface.box()),
        wraps_(setting.surface.edges == Edges::wrap),
        wiring_(setting.rule.living()),
        planes_(box_.size(), setting.rule.states()) {}

  void load(const Tree& cells) override {
    cells.visit(box_, [&](Run run) {
      const unsigned time_left = planes_.fading_time + 2 - run.state;
      for (Coord x = run.x - box_.x, end = x + run.length; x < end; ++x) {
        const std::size_t at = planes_.index(x, run.y - box_.y);
        const Word bit = Word{1} << x % word_bits;
        if (run.state == 1) planes_.alive[at] |= bit;
        for (std::size_t digit = 0; run.state > 1 && digit < planes_.time_left.size(); ++digit)
          planes_.time_left[digit][at] |= (time_left >> digit & 1U) * bit;
      }
    });
  }

  Generation stride(Generation /*most*/, const Halt& /*halt*/) override {
    fill_rim();
    step_planes(planes_, wiring_);
    std::swap(planes_.alive, planes_.next_alive);
    return 1;
  }

  Tree tree() const override {
    return Tree::of_rows({box_}, [&](Cell start, std::span<State> cells) {
      for (Coord x = start.x - box_.x; State & cell : cells) {
        const std::size_t at = planes_.index(x, start.y - box_.y);
        const Coord bit = x++ % word_bits;
        Word time_left = 0;
        for (unsigned digit = 0; const std::vector<Word>& plane : planes_.time_left)
          time_left |= (plane[at] >> bit & 1U) << digit++;
        cell = static_cast<State>(time_left > 0 ? planes_.fading_time + 2 - time_left : planes_.alive[at] >> bit & 1U);
      }
    });
  }

 private:
  // What lies further out is rubbish, and never reaches a cell.
  void fill_rim() {
    const auto [width, height] = box_.size();
    const Coord stride = planes_.stride;
    const Word wrapping = wraps_ ? 1 : 0;
    Word* const first = &planes_.alive[planes_.index(0, 0)];
    for (Word* row = first; row < first + height * stride; row += stride) {
      row[-1] = (row[(width - 1) >> 6] >> ((width - 1) & 63) & wrapping) << 63U;
      row[width >> 6] = (row[width >> 6] & low_bits(width & 63)) | (row[0] & wrapping) << (width & 63);
    }
    for (Coord at = -1; at < stride - 1; ++at) {
      first[at - stride] = first[at + (height - 1) * stride] * wrapping;
      first[at + height * stride] = first[at] * wrapping;
    }
  }

  Box box_;
  bool wraps_;
  Wiring wiring_;
  FadingPlanes planes_;
};

}  // namespace

FadingPlanes::FadingPlanes(Extent size, int states)
    : size(size),
      stride(units(size.width, word_bits * widest_vector) * widest_vector + 2),
      fading_time(static_cast<unsigned>(states - 2)),
      alive(index(0, size.height + rows_below)),
      next_alive(alive),
      time_left(static_cast<std::size_t>(std::bit_width(fading_time)), alive) {}

std::unique_ptr<Stepper> make_fading_grid(const Setting& setting) { return std::make_unique<FadingGrid>(setting); }

}  // namespace vivarium::life
