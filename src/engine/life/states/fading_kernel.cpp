#include "engine/life/states/fading_planes.h"

// clang-format off: Highway needs this order, and compiles the rest of the file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/life/states/fading_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "engine/life/circuits/stepping-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {
namespace {

// It goes down a strip that is one vector wide, in bands that stay in the first-level cache for the next strip.
template <std::size_t Digits, typename Circuit>
HWY_NOINLINE void step_strips(FadingPlanes& planes, const Circuit circuit) {
  constexpr Coord band = 32;
  const Coord stride = planes.stride;
  const std::size_t digits = std::min(Digits, planes.time_left.size());
  std::array<Word*, Digits> time_left{};
  std::array<Word, Digits> at_first{};
  for (std::size_t digit = 0; digit < digits; ++digit) {
    time_left[digit] = planes.time_left[digit].data();
    at_first[digit] = (planes.fading_time >> digit & 1U) != 0 ? ~Word{0} : 0;
  }
  const Word* const alive = planes.alive.data();
  Word* const next_alive = planes.next_alive.data();
  for (Coord top = 0; top < planes.size.height; top += band) {
    for (Coord x = 0; x < planes.size.width; x += word_bits * static_cast<Coord>(hn::MaxLanes(Tag()))) {
      const auto first = static_cast<Coord>(planes.index(x, top));
      const auto line = [&](Coord y) VIVARIUM_INLINE {
        const Word* const words = alive + first + y * stride;
        const Bits cells = hn::LoadU(Tag(), words);
        return Line{hn::ShiftLeft<1>(cells) | hn::ShiftRight<63>(hn::LoadU(Tag(), words - 1)), cells,
                    hn::ShiftRight<1>(cells) | hn::ShiftLeft<63>(hn::LoadU(Tag(), words + 1))};
      };
      const auto put = [&](Coord y, Bits lives) VIVARIUM_INLINE {
        const Coord at = first + y * stride;
        Bits borrow = hn::Zero(Tag());
        for (std::size_t digit = 0; digit < digits; ++digit) borrow |= hn::LoadU(Tag(), time_left[digit] + at);
        const Bits dies = hn::AndNot(lives, hn::LoadU(Tag(), alive + at));
        hn::StoreU(hn::AndNot(borrow, lives), Tag(), next_alive + at);
        for (std::size_t digit = 0; digit < digits; ++digit) {
          const Bits old = hn::LoadU(Tag(), time_left[digit] + at);
          hn::StoreU((old ^ borrow) | (dies & hn::Set(Tag(), at_first[digit])), Tag(), time_left[digit] + at);
          borrow = hn::AndNot(old, borrow);
        }
      };
      step_lines(std::min(band, planes.size.height - top), line, put, circuit);
    }
  }
}

void step_fading(FadingPlanes& planes, const Wiring& wiring) {
  with_circuit(wiring, [&](const auto& circuit) HWY_ATTR {
    if (planes.time_left.size() <= 2) {
      step_strips<2>(planes, circuit);
    } else {
      step_strips<8>(planes, circuit);
    }
  });
}

}  // namespace
}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::life {

HWY_EXPORT(step_fading);

void step_planes(FadingPlanes& planes, const Wiring& wiring) { HWY_DYNAMIC_DISPATCH(step_fading)(planes, wiring); }

}  // namespace vivarium::life
#endif
