// The two circuits that compute any rule at all, by following its wiring.
#if defined(VIVARIUM_CIRCUITS_GENERAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_CIRCUITS_GENERAL_INL_H
#undef VIVARIUM_CIRCUITS_GENERAL_INL_H
#else
#define VIVARIUM_CIRCUITS_GENERAL_INL_H
#endif

#include <concepts>
#include <span>
#include <tuple>

#include "engine/life/circuits/counting-inl.h"
#include "engine/life/circuits/wiring.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::life::HWY_NAMESPACE {

// They step four lines at a time, which share the work of following the wiring.
struct TakesWindows {};
template <typename Circuit>
concept GeneralCircuit = std::derived_from<Circuit, TakesWindows>;

using FourLines = std::array<Bits, 4>;

// Those four, and one more on either side.
class Window {
 public:
  // Lines are numbered from -1.
  HWY_INLINE Line line(Coord index) const { return {cells(index, 3), cells(index, 4), cells(index, 5)}; }
  HWY_INLINE void set_line(Coord index, const Line& line) {
    Bits* const three = cells_.data() + 3 * (index + 1);
    three[0] = line.before;
    three[1] = line.alive;
    three[2] = line.after;
  }
  // Those at one place in the blocks around a line's cells.
  HWY_INLINE const Bits& cells(Coord index, Place place) const { return *(cells_.data() + 3 * index + place); }

 private:
  std::array<Bits, 18> cells_;
};

template <typename Make>
HWY_INLINE FourLines for_four_lines(const Make& make) {
  return {make(0U), make(1U), make(2U), make(3U)};
}

template <typename Counts>
class ExceptionCircuit : public TakesWindows {
 public:
  ExceptionCircuit(const Counts& counts, const Exceptions& exceptions) : counts_(counts), groups_(exceptions.groups) {}

  HWY_INLINE FourLines next(const Window& window) const {
    Pair middle = pair_of(window.line(1), window.line(2));  // NOLINT(misc-const-correctness): see gates-inl.h
    auto [a, b] = totals_between(pair_of(window.line(-1), window.line(0)), middle);
    auto [c, d] = totals_between(middle, pair_of(window.line(3), window.line(4)));
    std::array totals{a, b, c, d};
    FourLines result{counts_(window.line(0).alive, a), counts_(window.line(1).alive, b),
                     counts_(window.line(2).alive, c), counts_(window.line(3).alive, d)};
    for (const Exceptions::Group& group : groups_) {
      FourLines found = arranged_as(group, window);
      const auto keep = [&](bool wanted, const auto& bits) VIVARIUM_INLINE {
        if (wanted) {
          found = for_four_lines([&](unsigned i) VIVARIUM_INLINE { return found[i] & bits(i); });
        } else {
          found = for_four_lines([&](unsigned i) VIVARIUM_INLINE { return hn::AndNot(bits(i), found[i]); });
        }
      };
      keep(group.is_alive, [&](unsigned i) VIVARIUM_INLINE { return window.line(i).alive; });
      keep((group.total() & 1U) != 0, [&](unsigned i) VIVARIUM_INLINE { return totals[i].ones; });
      keep((group.total() & 2U) != 0, [&](unsigned i) VIVARIUM_INLINE { return totals[i].twos; });
      keep((group.total() & 4U) != 0, [&](unsigned i) VIVARIUM_INLINE { return totals[i].fours; });
      result = for_four_lines([&](unsigned i) VIVARIUM_INLINE { return result[i] ^ found[i]; });
    }
    return result;
  }

 private:
  // The cells that have one of the group's arrangements, if they have its total.
  template <bool ListsEmpty, std::size_t Places>
  HWY_INLINE static FourLines any_of(const Exceptions::Group& group, const Window& window) {
    FourLines found = for_four_lines([](unsigned /*i*/) VIVARIUM_INLINE { return hn::Zero(Tag()); });
    for (const auto& places : group.arrangements) {
      found = for_four_lines([&](unsigned i) VIVARIUM_INLINE {
        Bits all = window.cells(i, places[0]);
#pragma GCC unroll 3
        for (std::size_t next = 1; next < Places; ++next)
          all = ListsEmpty ? all | window.cells(i, places[next]) : all & window.cells(i, places[next]);
        return found[i] | (ListsEmpty ? hn::Not(all) : all);
      });
    }
    return found;
  }

  HWY_INLINE static FourLines arranged_as(const Exceptions::Group& group, const Window& window) {
    if (group.lists_empty()) return any_of<true, 3>(group, window);
    return group.neighbors <= 2 ? any_of<false, 2>(group, window) : any_of<false, 4>(group, window);
  }

  Counts counts_;
  std::span<const Exceptions::Group> groups_;
};

class PolynomialCircuit : public TakesWindows {
 public:
  explicit PolynomialCircuit(const Polynomial& polynomial) : polynomial_(polynomial) {}

  HWY_INLINE FourLines next(const Window& window) const {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): set before use
    std::array<FourLines, Polynomial::most_slots> slots;
    const auto at = [&](Place place) VIVARIUM_INLINE {
      return for_four_lines([&](unsigned i) VIVARIUM_INLINE { return window.cells(i, place); });
    };
    fill_first_slots(at(Polynomial::pairs[0][0]), at(Polynomial::pairs[0][1]), slots.data());
    FourLines* free = slots.data() + Polynomial::first_slots;
#pragma GCC unroll 3
    for (std::size_t layer = 0; layer < 3; ++layer) {
      FourLines first = at(Polynomial::pairs[layer + 1][0]);
      FourLines second = at(Polynomial::pairs[layer + 1][1]);
      for (const Polynomial::Node& node : polynomial_.layers[layer]) {
        const auto& [a, b, c, d] = std::tie(slots[node[0]], slots[node[1]], slots[node[2]], slots[node[3]]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < first.size(); ++i)
          (*free)[i] = plus_product(plus_product(a[i], second[i], b[i]), first[i], plus_product(c[i], second[i], d[i]));
        ++free;
      }
    }
    return for_four_lines([&](unsigned i) VIVARIUM_INLINE {
      return plus_product(slots[polynomial_.if_empty][i], window.line(i).alive, slots[polynomial_.flip_if_alive][i]);
    });
  }

 private:
  HWY_INLINE static void fill_first_slots(const FourLines& first, const FourLines& second, FourLines* slots) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < first.size(); ++i) {
      std::array of_second{hn::Zero(Tag()), hn::Not(hn::Zero(Tag())), second[i], hn::Not(second[i])};
#pragma GCC unroll 16
      for (std::size_t terms = 0; terms < Polynomial::first_slots; ++terms)
        slots[terms][i] = plus_product(of_second[terms % 4], first[i], of_second[terms / 4]);
    }
  }

  const Polynomial& polynomial_;
};

}  // namespace vivarium::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
