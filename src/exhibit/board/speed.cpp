#include "exhibit/board/speed.h"

#include <array>
#include <cmath>

#include "base/input.h"

namespace vivarium::exhibit {
namespace {

constexpr std::array<double, 14> stops{Speed::slowest, 0.5, 1, 2, 4, 6, 9, 15, 30, 60, 120, 250, 500, Speed::fastest};

double rounded(double rate) {
  if (rate < 1) return 1 / (std::round(2 / rate) / 2);  // one generation every 1, 1.5, 2, 2.5 or 3 seconds
  if (rate < 3) return std::round(rate * 2) / 2;
  const double unit = rate < 100 ? 1 : 10;
  return std::round(rate / unit) * unit;
}

}  // namespace

Speed Speed::exactly(life::Generation generations, base::Ticks time) {
  Speed speed;
  speed.parts_ = generations;
  speed.price_ = static_cast<std::uint64_t>(time.count());
  speed.credit_ = speed.price_ - 1;
  return speed;
}

void Speed::set_rate(double rate) {
  price_ = parts_per_generation * base::Ticks::period::den;
  parts_ = static_cast<std::uint64_t>(std::llround(rate * parts_per_generation));
}

double Speed::position() const { return std::log(steps() / slowest) / std::log(fastest / slowest); }

void Speed::set_position(double position) {
  set_rate(rounded(slowest * std::pow(fastest / slowest, std::clamp(position, 0.0, 1.0))));
  doublings_ = 0;
}

void Speed::slower() {
  if (doublings_ > 0) {
    --doublings_;
  } else if (!is_slowest()) {
    set_rate(*std::prev(std::ranges::lower_bound(stops, rate())));
  }
}

void Speed::faster() {
  if (rate() < fastest) {
    set_rate(*std::ranges::upper_bound(stops, rate()));
  } else if (!is_fastest()) {
    ++doublings_;
  }
}

life::Generation Speed::accrue() {
  credit_ += parts_;
  const life::Generation due = credit_ / price_;
  credit_ %= price_;
  return due * stride();
}

}  // namespace vivarium::exhibit
