#include "exhibit/view/flash_meter.h"

#include <bit>

namespace vivarium::exhibit {
namespace {

constexpr float least_change = 0.08F;  // the standard's is 0.1

constexpr int most_turns = 6;         // in a second
constexpr int most_turns_lately = 3;  // fast flashing must be caught sooner, to be stopped in time
constexpr std::uint64_t lately = (1U << 18U) - 1;
constexpr std::uint64_t last_second = (std::uint64_t{1} << 61U) - 1;

// Points are counted in square patches, and a region is any four by four of those.
constexpr std::size_t patch_side = 3;
constexpr std::size_t patches = FlashMeter::side / patch_side;
constexpr std::size_t region_side = patches / 3;

using Patches = std::array<std::array<int, patches>, patches>;

float busiest_region(const Patches& counts) {
  int most = 0;
  for (std::size_t top = 0; top + region_side <= patches; ++top) {
    for (std::size_t left = 0; left + region_side <= patches; ++left) {
      int sum = 0;
      for (std::size_t at = 0; at < region_side * region_side; ++at)
        sum += counts[top + at / region_side][left + at % region_side];
      most = std::max(most, sum);
    }
  }
  return static_cast<float>(9 * most) / FlashMeter::count;
}

}  // namespace

const std::array<base::Point, FlashMeter::count>& FlashMeter::points() {
  static const auto all = [] {
    std::array<base::Point, count> made{};
    for (std::size_t index = 0; index < count; ++index) {
      const auto along = [index](std::size_t whole, double stride) {  // the R2 low-discrepancy sequence
        return static_cast<float>((static_cast<double>(whole) + std::fmod(static_cast<double>(index) * stride, 1)) /
                                  side);
      };
      made[index] = {along(index % side, 0.7548776662), along(index / side, 0.5698402910)};
    }
    return made;
  }();
  return all;
}

void FlashMeter::Probe::follow(float change) {
  turns = turns << 1U & last_second;
  if (turns == 0 && way != 0) *this = {};
  rise = std::max(0.F, rise + change);
  fall = std::max(0.F, fall - change);
  if (way <= 0 && rise >= least_change) {
    *this = {turns | 1U, 1};
  } else if (way >= 0 && fall >= least_change) {
    *this = {turns | 1U, -1};
  }
}

FlashMeter::Shares FlashMeter::sample(std::span<const float, count> changes) {
  Patches nearly{};
  Patches if_dimmed{};
  at_rest_ = true;
  for (std::size_t index = 0; index < count; ++index) {
    Probe& probe = probes_[index];
    probe.follow(changes[index]);
    at_rest_ = at_rest_ && probe.turns == 0;
    if ((probe.turns & lately) == 0) continue;
    const int turns = std::popcount(probe.turns);
    const std::size_t row = index / side / patch_side;
    const std::size_t column = index % side / patch_side;
    if (turns >= most_turns || std::popcount(probe.turns & lately) > most_turns_lately) ++nearly[row][column];
    if (turns + (probe.way > 0 ? 1 : 0) > most_turns) ++if_dimmed[row][column];
  }
  return nearly == Patches{} ? Shares{} : Shares{busiest_region(nearly), busiest_region(if_dimmed)};
}

}  // namespace vivarium::exhibit
