// Play by itself at 1920×1080, and children who scribble on it.
#pragma once

#include "exhibit/play/play.h"

namespace vivarium::tests {

inline constexpr exhibit::Viewport whole_table{{0, 0, 1920, 1080}, {36, 36, 1848, 850}};

class Table {
 public:
  explicit Table(const exhibit::SharedWorld& world = exhibit::built_in_worlds().front(), std::uint64_t seed = 1)
      : play(seed, world) {
    play.cover(whole_table);
  }

  void touch(base::Phase phase, base::Point at, int finger = 0) { play.follow({finger, phase, at}); }
  void pass(int ticks) {
    for (; ticks > 0; --ticks) play.tick(base::WaitPolicy::none, {.flash_guard = false});
  }
  void drag(const std::vector<base::Point>& way, int ticks_a_leg) {
    touch(base::Phase::down, way.front());
    for (const base::Point at : way) {
      touch(base::Phase::move, at);
      pass(ticks_a_leg);
    }
    touch(base::Phase::up, way.back());
  }
  life::Pattern cells() const { return cells_of(play.board().cells()); }

  exhibit::Play play;
};

// Draws a curve for so many ticks, rests for so many, and begins again somewhere in `room`. With no length, it taps.
class Scribbler {
 public:
  Scribbler(int finger, std::uint64_t seed, base::Rect room, int length, int rest)
      : finger_(finger),
        random_(seed),
        room_(room),
        length_(length),
        rest_(rest),
        age_(-exhibit::random_below(random_, static_cast<std::size_t>(rest))) {}

  // What it does in this tick.
  std::optional<base::Pointer> tick() {
    constexpr float pace = 9;  // pixels a tick
    if (++age_ > length_ + 2) age_ = 1 - rest_;
    if (age_ < 1) return std::nullopt;
    if (age_ == 1) {
      at_ = room_.corner() + base::Point{share() * room_.w, share() * room_.h};
      heading_ = 6.28F * share();
      bend_ = 0.2F * (share() - 0.5F);
      return base::Pointer{finger_, base::Phase::down, at_};
    }
    if (age_ == length_ + 2) return base::Pointer{finger_, base::Phase::up, at_};
    heading_ += bend_;
    at_ = at_ + base::Point{std::cos(heading_), std::sin(heading_)} * pace;
    return base::Pointer{finger_, base::Phase::move, at_};
  }

 private:
  float share() { return static_cast<float>(exhibit::random_below(random_, 1000)) / 1000; }

  int finger_;
  life::Random random_;
  base::Rect room_;
  int length_;
  int rest_;
  int age_;
  base::Point at_;
  float heading_ = 0;
  float bend_ = 0;
};

}  // namespace vivarium::tests
