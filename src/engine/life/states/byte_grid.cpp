#include "engine/life/states/steppers.h"

namespace vivarium::life {
namespace {

class ByteGrid final : public Stepper {
 public:
  explicit ByteGrid(Setting setting)
      : setting_(std::move(setting)),
        box_(setting_.surface.box()),
        with_rim_(box_.grown(setting_.rule.reach())),
        front_(BlockArea{with_rim_}.area()),
        back_(front_) {}

  void load(const Tree& cells) override { cells.read_states({with_rim_}, front_); }

  Generation stride(Generation /*most*/, const Halt& halt) override {
    constexpr Coord cells_between_looks = 1 << 20;
    const Coord band = std::max(cells_between_looks / box_.width, 4 * setting_.rule.reach());
    fill_rim();
    for (Cell at = box_.corner(); at.y < box_.bottom(); at.y += band) {
      if (at.y > box_.y && halt.due()) return 0;
      const Box part{at.x, at.y, box_.width, std::min(band, box_.bottom() - at.y)};
      setting_.rule.step(
          {&front_[index(at)], with_rim_.width, &back_[index(at)], with_rim_.width, part, setting_.generation});
    }
    std::swap(front_, back_);
    ++setting_.generation;
    return 1;
  }

  Tree tree() const override {
    return Tree::of_rows({box_}, [&](Cell start, std::span<State> cells) {
      std::copy_n(&front_[index(start)], cells.size(), cells.begin());
    });
  }

 private:
  std::size_t index(Cell cell) const { return BlockArea{with_rim_}.index(cell); }

  void fill_rim() {
    const Coord reach = setting_.rule.reach();
    if (setting_.surface.edges == Edges::walls) return;
    if (setting_.surface.edges == Edges::wrap && reach <= std::min(box_.width, box_.height)) {
      for (Coord y = box_.y; y < box_.bottom(); ++y) {
        State* const row = &front_[index({box_.x, y})];
        std::copy_n(row, reach, row + box_.width);
        std::copy_n(row + box_.width - reach, reach, row - reach);
      }
      const auto rows_from = [&](Coord y) { return &front_[index({with_rim_.x, y})]; };
      std::copy_n(rows_from(box_.y), reach * with_rim_.width, rows_from(box_.bottom()));
      std::copy_n(rows_from(box_.bottom() - reach), reach * with_rim_.width, rows_from(with_rim_.y));
      return;
    }
    setting_.surface.for_rim(with_rim_, [&](Cell place, Cell seen) { front_[index(place)] = front_[index(seen)]; });
  }

  Setting setting_;
  Box box_;
  Box with_rim_;
  std::vector<State> front_;
  std::vector<State> back_;
};

}  // namespace

std::unique_ptr<Stepper> make_byte_grid(const Setting& setting) {
  const Box with_rim = setting.surface.box().grown(setting.rule.reach());
  check_memory(2 * static_cast<double>(with_rim.width * with_rim.height), setting);
  return std::make_unique<ByteGrid>(setting);
}

}  // namespace vivarium::life
