// These are plain loops, which the compiler turns into vector code. Their bounds are local, so that no byte can alias
// them.
#include "engine/life/states/byte_kernels.h"

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/states/byte_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <utility>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

template <typename Number>
std::vector<Number> row_of(Coord length) {
  return std::vector<Number>(static_cast<std::size_t>(length));
}

template <typename Count>
HWY_INLINE void add_rows(const Count* first, const Count* second, Count* sum, Coord length) {
  for (Coord x = 0; x < length; ++x) sum[x] = static_cast<Count>(first[x] + second[x]);
}

// The live cells in the square around each cell, a row at a time. Each column keeps a running sum, and those are added
// in twos, fours and so on, by the binary digits of the square's side.
template <typename Count>
class SquareCounter {
 public:
  SquareCounter(const Area& area, const std::vector<int>& rows)
      : stride_(area.from_stride),
        reach_(std::ssize(rows) / 2),
        width_(area.cells.width),
        next_(area.from - reach_ * stride_ - reach_) {
    const std::vector<State> none = row_of<State>(length());
    for (Coord y = 0; y <= 2 * reach_; ++y) slide(none.data());
  }

  const Count* next() {
    const Coord side = 2 * reach_ + 1;
    if (std::exchange(has_begun_, true)) slide(next_ - side * stride_);
    const Count* spans = columns_.data();
    const Count* total = spans;
    for (Coord span = 1, done = 1; done < side; span *= 2) {
      add_rows(spans, spans + span, spans_.data(), length() - 2 * span + 1);
      spans = spans_.data();
      if ((side & 2 * span) == 0) continue;
      add_rows(total, spans + done, total_.data(), width_);
      total = total_.data();
      done += 2 * span;
    }
    return total;
  }

 private:
  Coord length() const { return width_ + 2 * reach_; }

  void slide(const State* HWY_RESTRICT leaving) {
    const State* HWY_RESTRICT coming = std::exchange(next_, next_ + stride_);
    Count* HWY_RESTRICT columns = columns_.data();
    for (Coord x = 0, end = length(); x < end; ++x)
      columns[x] = static_cast<Count>(columns[x] + (coming[x] == 1 ? 1U : 0U) - (leaving[x] == 1 ? 1U : 0U));
  }

  Coord stride_;
  Coord reach_;
  Coord width_;
  const State* next_;
  bool has_begun_ = false;
  std::vector<Count> columns_ = row_of<Count>(length());
  std::vector<Count> spans_ = columns_;
  std::vector<Count> total_ = columns_;
};

// The same for any shape. Each of its rows is the difference of two running sums along a row of cells.
template <typename Count>
class ShapeCounter {
 public:
  ShapeCounter(const Area& area, const std::vector<int>& rows)
      : rows_(rows),
        stride_(area.from_stride),
        reach_(std::ssize(rows) / 2),
        width_(area.cells.width),
        first_(area.from - reach_ * stride_ - reach_) {}

  const Count* next() {
    for (; summed_ <= y_ + 2 * reach_; ++summed_) {
      const State* cells = first_ + summed_ * stride_;
      Count* sums = sums_of(summed_);
      Count sum = 0;
      for (Coord x = 0, end = width_ + 2 * reach_; x < end; ++x)
        sums[x + 1] = sum = static_cast<Count>(sum + (cells[x] == 1 ? 1U : 0U));
    }
    std::ranges::fill(total_, 0);
    Count* HWY_RESTRICT total = total_.data();
    for (Coord y = y_++; const int side : rows_) {
      const Count* HWY_RESTRICT middle = sums_of(y++) + reach_;
      for (Coord x = 0, end = width_; x < end; ++x)
        total[x] = static_cast<Count>(total[x] + middle[x + side + 1] - middle[x - side]);
    }
    return total;
  }

 private:
  Count* sums_of(Coord y) { return sums_.data() + y % std::ssize(rows_) * (width_ + std::ssize(rows_)); }

  const std::vector<int>& rows_;
  Coord stride_;
  Coord reach_;
  Coord width_;
  const State* first_;
  Coord y_ = 0;
  Coord summed_ = 0;
  std::vector<Count> sums_ = row_of<Count>(std::ssize(rows_) * (width_ + std::ssize(rows_)));
  std::vector<Count> total_ = row_of<Count>(width_);
};

template <typename Count, typename Counter>
void step_counted(const Traits& rule, const Area area) {
  Counter counter(area, rule.rows);
  const Clause birth = rule.clauses[0];
  const Clause survival = rule.clauses[1];
  const std::array least{static_cast<Count>(birth.least), static_cast<Count>(survival.least + 1)};  // it counts itself
  const std::array most{static_cast<Count>(birth.most), static_cast<Count>(survival.most + 1)};
  const auto last = static_cast<State>(rule.states.size() - 1);
  for (Coord y = 0; y < area.cells.height; ++y) {
    const Count* HWY_RESTRICT counts = counter.next();
    const State* HWY_RESTRICT cells = area.from + y * area.from_stride;
    State* HWY_RESTRICT next = area.to + y * area.to_stride;
    for (Coord x = 0; x < area.cells.width; ++x) {
      const State cell = cells[x];
      const Count low = cell == 0 ? least[0] : least[1];
      const Count high = cell == 0 ? most[0] : most[1];
      const State later = cell == last ? State{0} : static_cast<State>(cell + 1);
      const State faded = cell == 0 ? State{0} : later;
      const State lived = cell <= 1 ? State{1} : faded;
      const State unless_crowded = counts[x] <= high ? lived : faded;
      next[x] = counts[x] >= low ? unless_crowded : faded;
    }
  }
}

template <typename Count>
void step_wide_with(const Traits& rule, const Area& area) {
  if (rule.rows.front() == std::ssize(rule.rows) / 2) {
    step_counted<Count, SquareCounter<Count>>(rule, area);
  } else {
    step_counted<Count, ShapeCounter<Count>>(rule, area);
  }
}

void step_wide_rows(const Traits& rule, const Area& area) {
  const std::size_t most = rule.rows.size() * rule.rows.size() + 1;
  if (most <= UINT8_MAX) {
    step_wide_with<std::uint8_t>(rule, area);
  } else if (most <= UINT16_MAX) {
    step_wide_with<std::uint16_t>(rule, area);
  } else {
    step_wide_with<std::uint32_t>(rule, area);
  }
}

HWY_INLINE std::uint64_t stirred(std::uint64_t key, std::uint64_t more) {
  key = (key + more + 1) * 0x9e3779b97f4a7c15U;
  key = (key ^ key >> 32U) * 0xd6e8feb86659fd93U;
  return key ^ key >> 29U;
}

// A cell's draw is a fraction of 32 bits. Only its first eight are drawn for all cells, four cells to a word, and the
// rest only where those leave it open. Stored runs depend on every step of this.
class RowStepper {
 public:
  explicit RowStepper(const Area& area) : x_(area.cells.x), width_(area.cells.width), stride_(area.from_stride) {}

  void count(const State* HWY_RESTRICT cells, State state) {
    const Coord stride = stride_;
    const Coord width = width_;
    State* HWY_RESTRICT columns = columns_.data() + 1;
    State* HWY_RESTRICT counts = counts_.data();
    for (Coord x = -1; x <= width; ++x)
      columns[x] = static_cast<State>((cells[x - stride] == state ? 1 : 0) + (cells[x] == state ? 1 : 0) +
                                      (cells[x + stride] == state ? 1 : 0));
    for (Coord x = 0; x < width; ++x)
      counts[x] = static_cast<State>(columns[x - 1] + columns[x] + columns[x + 1] - (cells[x] == state ? 1 : 0));
  }

  // After count(), if the clause counts anything.
  void apply(const Clause& clause, std::uint64_t key, const State* HWY_RESTRICT cells, State* HWY_RESTRICT next) {
    const Coord width = width_;
    const State from = clause.from;
    const State to = clause.to;
    const auto least = static_cast<State>(clause.counted ? clause.least : 0);
    const auto spread = static_cast<State>(clause.counted ? clause.most - clause.least : UINT8_MAX);
    const State* HWY_RESTRICT counts = counts_.data();
    const auto fits = [&](Coord x) HWY_ATTR {
      return static_cast<State>(mask(cells[x] == from) & mask(static_cast<State>(counts[x] - least) <= spread));
    };
    const auto change = [&](Coord x, State where)
                            HWY_ATTR { next[x] = static_cast<State>(next[x] ^ ((next[x] ^ to) & where)); };
    if (clause.chance >= 1) {
      for (Coord x = 0; x < width; ++x) change(x, fits(x));
      return;
    }
    const auto limit = static_cast<std::uint32_t>(clause.chance * 0x1p32);
    const auto first_limit = static_cast<State>(limit >> 24U);
    const State* HWY_RESTRICT firsts = first_bytes(key);
    char* HWY_RESTRICT undecided = undecided_.data();
    for (Coord x = 0; x < width; ++x) {
      change(x, fits(x) & mask(firsts[x] < first_limit));
      undecided[x] = static_cast<char>(fits(x) & mask(firsts[x] == first_limit) & 1U);
    }
    const std::string_view marks(undecided, undecided_.size());
    for (std::size_t x = marks.find('\1'); x != std::string_view::npos; x = marks.find('\1', x + 1)) {
      if (stirred(key, static_cast<std::uint64_t>(x_) + x) >> 40U < (limit & 0xffffffU)) next[x] = to;
    }
  }

 private:
  static State mask(bool is_set) { return is_set ? UINT8_MAX : 0; }

  const State* first_bytes(std::uint64_t key) {
    std::uint32_t* const words = words_.data();
    const auto salt = static_cast<std::uint32_t>(key >> 32U);
    auto place = static_cast<std::uint32_t>(key + static_cast<std::uint64_t>(x_ >> 2));
    for (Coord index = 0, end = std::ssize(words_); index < end; ++index, ++place) {
      std::uint32_t word = (place ^ place >> 16U) * 0x7feb352dU ^ salt;
      word = (word ^ word >> 15U) * 0x846ca68bU;
      words[index] = word ^ word >> 16U;
    }
    return reinterpret_cast<const State*>(words) + (x_ & 3);
  }

  Coord x_;
  Coord width_;
  Coord stride_;
  std::vector<State> columns_ = row_of<State>(width_ + 2);
  std::vector<State> counts_ = row_of<State>(width_);
  std::vector<char> undecided_ = row_of<char>(width_);
  std::vector<std::uint32_t> words_ = row_of<std::uint32_t>(width_ / 4 + 2);
};

// From the last clause to the first, so that an earlier one has the last word.
void step_clause_rows(const Traits& rule, const Area& area) {
  RowStepper stepper(area);
  const std::uint64_t moment = stirred(stirred(0, rule.seed), area.generation);
  for (Coord y = 0; y < area.cells.height; ++y) {
    const State* cells = area.from + y * area.from_stride;
    State* next = area.to + y * area.to_stride;
    std::copy_n(cells, area.cells.width, next);
    const std::uint64_t row = stirred(moment, static_cast<std::uint64_t>(area.cells.y + y));
    std::optional<State> counted;
    for (std::size_t index = rule.clauses.size(); index-- > 0;) {
      const Clause& clause = rule.clauses[index];
      if (clause.counted && std::exchange(counted, clause.counted) != clause.counted) stepper.count(cells, *counted);
      stepper.apply(clause, stirred(row, index), cells, next);
    }
  }
}

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(step_wide_rows);
HWY_EXPORT(step_clause_rows);

void step_wide(const Traits& rule, const Area& area) { HWY_DYNAMIC_DISPATCH(step_wide_rows)(rule, area); }

void step_clauses(const Traits& rule, const Area& area) { HWY_DYNAMIC_DISPATCH(step_clause_rows)(rule, area); }

}  // namespace vivarium::life
#endif
