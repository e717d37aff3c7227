#include "exhibit/view/long_exposure.h"
#include <utility>

namespace vivarium::exhibit {
namespace {

using Fine = std::int16_t;

constexpr std::size_t parts = sizeof(base::CellLook);
constexpr float longest_blend = 20;  // ticks
constexpr float starting_ticks = 36;

// Of presence in a tick, at the longest exposure. Below `dark`, presence makes next to no light.
constexpr float dark = 0.35F;
constexpr float dark_pace = 0.02F;
constexpr float bright_pace = 0.0048F;

Fine fine(std::uint8_t byte) { return static_cast<Fine>(byte << 7U); }
std::uint8_t coarse(Fine value) { return static_cast<std::uint8_t>((value + 64) >> 7); }
Fine fraction(float share) { return static_cast<Fine>(std::min(share, 1.F) * 255 * 128); }
Fine times(Fine a, Fine b) { return static_cast<Fine>(2 * static_cast<Fine>(a * b >> 16)); }

}  // namespace

LongExposure::LongExposure(Looks first) : mean_(first.size_bytes()) {
  std::ranges::transform(bytes(first), mean_.begin(), fine);
  shown_ = mean_;
}

void LongExposure::Shutter::set(float length, bool is_colored) {
  if (std::exchange(length_, length) == length && (length < 1 || readiness_ == 1)) return;
  // The longest exposure starts from a standstill: what called for it may have used up this second's turns.
  readiness_ = length < 1 ? 0 : std::min(readiness_ + 1 / starting_ticks, 1.F);
  const float cubed = length * length * length;
  const float freedom = length < 1 ? 1 / std::max(cubed * cubed, bright_pace) : readiness_;
  weight_ = fraction(1 / (1 + longest_blend * length * length));
  gain_ = fraction(is_colored ? 0 : 2 * length);
  in_the_dark_ = fraction(dark_pace * freedom);
  in_the_light_ = fraction(bright_pace * freedom);
}

void LongExposure::expose(Looks looks, std::size_t first, std::size_t count, const Shutter& shutter) {
  const Fine weight = shutter.weight_;
  const Fine gain = shutter.gain_;
  const Fine in_the_dark = shutter.in_the_dark_;
  const Fine in_the_light = shutter.in_the_light_;
  // As on film, a little light counts for more than its share.
  const auto lifted = [gain](Fine light) {
    return static_cast<Fine>(light + times(gain, times(light, static_cast<Fine>(fraction(1) - light))));
  };

  const std::uint8_t* const seen = bytes(looks).data();
  Fine* const means = mean_.data();
  Fine* const shown = shown_.data();
  for (std::size_t at = parts * first, end = parts * (first + count); at < end; ++at) {
    const Fine mean =
        std::max<Fine>(0, static_cast<Fine>(means[at] + times(static_cast<Fine>(fine(seen[at]) - means[at]), weight)));
    const Fine pace = shown[at] < fraction(dark) ? in_the_dark : in_the_light;
    const auto way = static_cast<Fine>(lifted(lifted(mean)) - shown[at]);
    shown[at] = static_cast<Fine>(shown[at] + std::min(std::max(way, static_cast<Fine>(-pace)), pace));
    means[at] = mean;
  }
}

void LongExposure::move(life::BlockArea from, life::BlockArea to, Looks looks) {
  LongExposure moved(looks);
  // Each block takes after the old one that lies at its corner. One that is empty must not be lit by a larger one.
  const auto old = [&](life::Coord block) { return block * (life::Coord{1} << to.level) >> from.level; };
  std::size_t target = 0;
  for (life::Coord y = to.blocks.y; y < to.blocks.bottom(); ++y) {
    for (life::Coord x = to.blocks.x; x < to.blocks.right(); ++x, target += parts) {
      const life::Cell at{old(x), old(y)};
      if (!from.blocks.contains(at) || (to.level < from.level && looks[target / parts].presence == 0)) continue;
      const auto source =
          parts * static_cast<std::size_t>((at.y - from.blocks.y) * from.blocks.width + at.x - from.blocks.x);
      std::copy_n(&mean_[source], parts, &moved.mean_[target]);
      std::copy_n(&shown_[source], parts, &moved.shown_[target]);
    }
  }
  *this = std::move(moved);
}

base::CellLook LongExposure::look(std::size_t cell) const {
  return {coarse(shown_[parts * cell]), coarse(shown_[parts * cell + 1]), coarse(shown_[parts * cell + 2]),
          coarse(shown_[parts * cell + 3])};
}

void LongExposure::develop(std::span<base::CellLook> looks) const {
  std::ranges::transform(shown_, writable_bytes(looks).begin(), [](Fine value) { return coarse(value); });
}

}  // namespace vivarium::exhibit
