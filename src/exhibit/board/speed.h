// The rate of a run, and the generations that it makes due tick by tick.
#pragma once

#include <cstdint>

#include "base/ticks.h"
#include "engine/life/space.h"

namespace vivarium::exhibit {

class Speed {
 public:
  // In generations a second.
  static constexpr double slowest = 1.0 / 3;
  static constexpr double fastest = 1000;
  // Past the slider's end, each of its steps is twice as many generations as before.
  static constexpr unsigned most_doublings = 40;

  explicit Speed(double rate = 9) { set_rate(rate); }

  // So many generations in so many ticks, each at the start of its time.
  static Speed exactly(life::Generation generations, base::Ticks time);

  // Any rate, on the slider or not.
  void set_rate(double rate);

  double rate() const { return steps() * static_cast<double>(stride()); }
  life::Generation stride() const { return life::Generation{1} << doublings_; }
  // On a logarithmic scale from 0 to 1.
  double position() const;
  // Rounds to a rate that can be said briefly.
  void set_position(double position);

  bool is_slowest() const { return rate() <= slowest; }
  bool is_fastest() const { return doublings_ == most_doublings; }
  void slower();
  void faster();

  // Lets one tick pass. Whole numbers inside, so that no generation is lost to rounding in any length of time.
  life::Generation accrue();

 private:
  static constexpr std::uint64_t parts_per_generation = 66'000;  // so that the usual rates are exact

  double steps() const { return static_cast<double>(parts_) * base::Ticks::period::den / static_cast<double>(price_); }

  std::uint64_t parts_ = 0;                                                // earned in a tick
  std::uint64_t price_ = parts_per_generation * base::Ticks::period::den;  // of a generation
  std::uint64_t credit_ = 0;
  unsigned doublings_ = 0;
};

}  // namespace vivarium::exhibit
