#include "exhibit/view/flash_meter.h"

#include <bit>
#include <cstdlib>
#include <functional>
#include <numeric>

namespace vivarium::exhibit {
namespace {

constexpr float least_change = 0.08F;  // the standard's is 0.1

// A cell's rim turns before its body does, so a turn counts from its first stir.
constexpr float first_stir = 0.002F;
constexpr unsigned longest_turning = 4;  // ticks
constexpr int most_turns = 6;            // in a second
constexpr int most_turns_lately = 3;     // fast flashing must be caught sooner, to be stopped in time
constexpr std::uint64_t lately = (1U << 18U) - 1;
constexpr std::uint64_t exact_second = (std::uint64_t{1} << 60U) - 1;
constexpr std::uint64_t last_second = (std::uint64_t{1} << 61U) - 1;

constexpr std::size_t in_a_patch = std::size_t{FlashMeter::patch_side} * FlashMeter::patch_side;

// As most points are, and this is quicker than counting their turns.
bool is_calm(std::uint64_t turns) {
  if ((turns & lately) == 0) return true;
  for (int turn = 0; turn < most_turns_lately; ++turn) turns &= turns - 1;
  return turns == 0;
}

}  // namespace

FlashMeter::FlashMeter(base::Size patches) : patches_(patches) {
  const int across = patches.width * patch_side;
  for (int index = 0; index < patches.width * patches.height * patch_side * patch_side; ++index) {
    const auto [patch, within] = std::div(index, patch_side * patch_side);
    const int x = patch % patches.width * patch_side + within % patch_side;
    const int y = patch / patches.width * patch_side + within / patch_side;
    const auto along = [&](int whole, double stride, int count) {  // the R2 low-discrepancy sequence
      return static_cast<float>((whole + std::fmod((y * across + x) * stride, 1)) / count);
    };
    points_.push_back({along(x, 0.7548776662, across), along(y, 0.5698402910, patches.height * patch_side)});
  }
  probes_.resize(points_.size());
}

template <typename Use>
void FlashMeter::for_regions(const std::vector<int>& counts, const Use& use) const {
  const std::ptrdiff_t width = patches_.width;
  std::vector<int> strip(static_cast<std::size_t>(width));
  for (std::ptrdiff_t row = 0; row < patches_.height; ++row) {
    const auto first = counts.begin() + row * width;
    std::ranges::transform(strip, std::span(first, strip.size()), strip.begin(), std::plus());
    if (row >= region_side)
      std::ranges::transform(strip, std::span(first - region_side * width, strip.size()), strip.begin(), std::minus());
    if (row + 1 < region_side) continue;
    for (auto left = strip.begin(); strip.end() - left >= region_side; ++left) {
      const auto points = static_cast<float>(std::accumulate(left, left + region_side, 0));
      use(left - strip.begin(), row + 1 - region_side, points / (in_a_patch * region_side * region_side));
    }
  }
}

float FlashMeter::busiest_region(const std::vector<int>& counts) const {
  float most = 0;
  if (std::accumulate(counts.begin(), counts.end(), 0) == 0) return most;
  for_regions(counts, [&](std::ptrdiff_t /*x*/, std::ptrdiff_t /*y*/, float share) { most = std::max(most, share); });
  return most;
}

std::vector<bool> FlashMeter::patches_over(float share) const {
  std::vector<bool> over(flashing_.size());
  for_regions(flashing_, [&](std::ptrdiff_t x, std::ptrdiff_t y, float flashing) {
    if (flashing <= share) return;
    const auto within = [](std::ptrdiff_t at, int length) { return std::clamp<std::ptrdiff_t>(at, 0, length); };
    for (auto row = within(y - 1, patches_.height); row < within(y + region_side + 1, patches_.height); ++row) {
      const auto first = over.begin() + row * patches_.width;
      std::fill(first + within(x - 1, patches_.width), first + within(x + region_side + 1, patches_.width), true);
    }
  });
  return over;
}

void FlashMeter::Probe::follow(float change) {
  turns = turns << 1U & last_second;
  if (turns == 0 && way != 0) *this = {};
  rise = std::max(0.F, rise + change);
  fall = std::max(0.F, fall - change);
  const float up = way <= 0 ? rise : 0;
  const float down = way >= 0 ? fall : 0;
  if (std::max(up, down) >= least_change) {
    std::uint64_t turn = std::uint64_t{1} << std::min(turning_for, longest_turning);
    if ((turns & (2 * turn - 1)) != 0) turn = 1;  // it cannot have begun before the last
    *this = {turns | turn, up >= least_change ? 1 : -1};
  } else {
    turning_for = std::max(up, down) > first_stir ? turning_for + 1 : 0;
  }
}

FlashMeter::Shares FlashMeter::sample(std::span<const float> changes) {
  const std::size_t patches = probes_.size() / in_a_patch;
  flashing_.assign(patches, 0);
  std::vector<int> nearly(patches);
  std::vector<int> if_dimmed(patches);
  bool is_near = false;
  at_rest_ = true;
  for (std::size_t index = 0; index < probes_.size(); ++index) {
    Probe& probe = probes_[index];
    if (changes[index] == 0 && probe.way == 0) continue;
    probe.follow(changes[index]);
    at_rest_ = at_rest_ && probe.turns == 0;
    const bool is_turning = probe.turning_for > 0 && probe.turning_for <= longest_turning;
    const std::uint64_t history = probe.turns | (is_turning ? 1U : 0U);
    if (is_calm(history)) continue;
    const int turns = std::popcount(history);
    const bool is_fast = turns > most_turns_lately && std::popcount(history & lately) > most_turns_lately;
    if (turns < most_turns && !is_fast) continue;
    is_near = true;
    ++nearly[index / in_a_patch];
    if (is_fast || std::popcount(history & exact_second) > most_turns) ++flashing_[index / in_a_patch];
    if (turns + (probe.way > 0 && !is_turning ? 1 : 0) > most_turns) ++if_dimmed[index / in_a_patch];
  }
  return is_near ? Shares{busiest_region(flashing_), busiest_region(nearly), busiest_region(if_dimmed)} : Shares{};
}

}  // namespace vivarium::exhibit
