#include "exhibit/board/timeline.h"

#include <functional>

namespace vivarium::exhibit {
namespace {

using life::Generation;

constexpr std::size_t most_samples = 512;
constexpr std::size_t most_checkpoints = 1024;
constexpr double nearness = 32;  // how many times as dense checkpoints are at the present as at the far end

// A snapshot's own count leaves out its bookkeeping.
std::size_t bytes_held_by(const Board& checkpoint) { return checkpoint.bytes() + 1024; }

// Of those between the ends, the one that leaves the least gap for its `allowance`. With none between, the first.
template <typename Item, typename When, typename Allowance>
auto least_missed(std::vector<Item>& items, When when, const Allowance& allowance) {
  std::size_t least = 0;
  double least_gap = 0;
  for (std::size_t index = 1; index + 1 < items.size(); ++index) {
    const Generation span = std::invoke(when, items[index + 1]) - std::invoke(when, items[index - 1]);
    const double gap = static_cast<double>(span) / allowance(std::invoke(when, items[index]));
    if (least == 0 || gap < least_gap) std::tie(least, least_gap) = std::pair{index, gap};
  }
  return items.begin() + static_cast<std::ptrdiff_t>(least);
}

}  // namespace

const Board* Timeline::checkpoint_for(Generation generation) const {
  const auto after = std::ranges::upper_bound(checkpoints_, generation, {}, &Board::generation);
  return after == checkpoints_.begin() ? nullptr : &*std::prev(after);
}

void Timeline::record(const Board& board) {
  const Generation now = board.generation();
  is_gapless_ = is_gapless_ && (samples_.empty() || now <= samples_.back().generation + 1);
  peak_ = std::max(peak_, board.population());
  const auto sample = std::ranges::lower_bound(samples_, now, {}, &Sample::generation);
  if (sample == samples_.end() || sample->generation != now)
    samples_.insert(sample, {now, static_cast<double>(board.population())});
  if (samples_.size() > most_samples)
    samples_.erase(least_missed(samples_, &Sample::generation, [](Generation /*at*/) { return 1; }));

  const auto place = std::ranges::lower_bound(checkpoints_, now, {}, &Board::generation);
  if (place == checkpoints_.end() || place->generation() != now)
    bytes_ += bytes_held_by(*checkpoints_.insert(place, board));
}

void Timeline::drop_twins() {
  bytes_ = 0;
  for (Board& checkpoint : checkpoints_) {
    checkpoint.drop_twin();
    bytes_ += bytes_held_by(checkpoint);
  }
}

void Timeline::thin(std::size_t budget, Generation present) {
  const auto allowance = [&](Generation at) {
    return static_cast<double>(std::max(at, present) - std::min(at, present)) +
           static_cast<double>(samples_.back().generation - samples_.front().generation) / nearness;
  };
  while (bytes_ > budget || checkpoints_.size() > most_checkpoints) {
    const auto dropped = least_missed(checkpoints_, &Board::generation, allowance);
    bytes_ -= bytes_held_by(*dropped);
    checkpoints_.erase(dropped);
  }
}

}  // namespace vivarium::exhibit
