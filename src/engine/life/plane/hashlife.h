// Gosper's HashLife. A square of level n decides its central half for 2^(n-2) generations, its horizon. That future is
// worked out from those of smaller squares and remembered, so what has happened once is never computed again.
#pragma once

#include <absl/container/flat_hash_map.h>

#include "engine/life/plane/stepper.h"

namespace vivarium::life {

// The recursion ends at the `level` of its Bottom, which steps such squares itself, and knows how their cells are kept.
template <typename Bottom>
class HashLife final : public Stepper {
 public:
  HashLife(Bottom bottom, std::size_t memory) : bottom_(std::move(bottom)), memory_(memory), nodes_(store()) {}

  void load(const Tree& cells) override {
    root_ = {};
    if (nodes_.bytes() + cells.nodes().bytes() > room()) collect(false);
    root_ = Bottom::load(nodes_, cells);
    stride_ = first_stride;
  }

  Generation stride(Generation most, const Halt& halt) override {
    halt_ = &halt;
    for (bool swept = false;; swept = true) {
      const Generation generations = std::min(most, stride_);
      try {
        leap(generations, most);
        return generations;
      } catch (const Halted&) {
        return 0;
      } catch (const OutOfRoom&) {
        if (swept && generations == 1) throw;
        if (swept) stride_ = std::bit_ceil(generations) / 2;
        collect(!swept);
      }
    }
  }

  Tree tree() const override { return Bottom::tree(nodes_, root_); }

 private:
  struct Halted : std::exception {};

  static constexpr Generation first_stride = 64;

  static constexpr Generation horizon(int level) { return Generation{1} << (level - 2); }

  // The rest is for the second store that a collection fills.
  std::size_t room() const { return memory_ / 3 * 2; }

  Nodes store() const {
    Nodes nodes(room());
    nodes.name_limit(memory_);
    nodes.reserve();
    return nodes;
  }

  // Keeps the present cells, and what is known of their future if that is asked for and leaves room to go on.
  void collect(bool with_futures) {
    short_futures_ = {};
    Nodes kept = store();
    try {
      kept.set_limit(with_futures ? room() / 2 : room());
      root_ = kept.copy(nodes_, root_, with_futures);
    } catch (const OutOfRoom&) {
      kept = store();
      root_ = kept.copy(nodes_, root_);
    }
    kept.set_limit(room());
    nodes_ = std::move(kept);
  }

  void leap(Generation generations, Generation remaining) {
    using namespace std::chrono_literals;
    const auto start = Halt::Clock::now();
    const std::size_t bytes = nodes_.bytes();
    // Padded so that nothing can leave the central half.
    const int level = std::max(root_.level + 2, static_cast<int>(std::bit_width(generations - 1)) + 3);
    root_ = nodes_.shrunk({advanced(nodes_.grown(root_, level).id, level, generations), level - 1});

    // Longer strides are cheaper by the generation, as long as they fit in memory and let progress be seen.
    const bool lengthy =
        Halt::Clock::now() - start > 200ms && 32 * static_cast<double>(stride_) > static_cast<double>(remaining);
    if (generations == stride_ && nodes_.bytes() - bytes < room() / 4 && !lengthy) stride_ *= 2;
  }

  // The center of a square after any number of generations up to its horizon.
  Id advanced(Id id, int level, Generation generations) {
    if (id == 0) return 0;
    if (generations == 0) return level == Bottom::level ? bottom_.center(nodes_, id) : nodes_.center(id);
    if (generations == horizon(level)) return future(id, level);
    if (const auto found = short_futures_.find(std::pair{id, generations}); found != short_futures_.end())
      return found->second;
    const Generation first = generations > horizon(level - 1) ? horizon(level - 1) : 0;
    const Id result = level == Bottom::level
                          ? bottom_.step(nodes_, id, generations)
                          : in_two_stages(
                                id, [&](Id part) { return advanced(part, level - 1, first); },
                                [&](Id part) { return advanced(part, level - 1, generations - first); });
    nodes_.spend(2 * sizeof(typename decltype(short_futures_)::value_type));
    return short_futures_[{id, generations}] = result;
  }

  [[gnu::always_inline]] Id future(Id id, int level) {
    if (id == 0) return 0;
    const Id known = nodes_.future(id);
    return known != Nodes::unknown ? known : find_future(id, level);
  }

  Id find_future(Id id, int level) {
    const auto half_way = [this, level](Id part) { return future(part, level - 1); };
    const Id result = level == Bottom::level ? bottom_.step(nodes_, id, horizon(Bottom::level))
                                             : in_two_stages(id, half_way, half_way);
    return nodes_.future(id) = result;
  }

  // Nine overlapping squares of half the side give nine centers. Those make four squares, whose centers are the result.
  template <typename First, typename Second>
  [[gnu::always_inline]] Id in_two_stages(Id id, const First& first, const Second& second) {
    if (++work_ % 64 == 0 && halt_->due()) throw Halted();
    const Quad children = nodes_.quad(id);
    const Sixteen parts = nodes_.grandchildren(children);
    // All are looked up before any is stepped, so that the waits for memory overlap.
    for (const std::size_t at : {1U, 4U, 5U, 6U, 9U}) nodes_.prefetch(parts.quad_at(at % 4, at / 4));
    const auto between = [&](std::size_t x, std::size_t y) { return nodes_.id_of(parts.quad_at(x, y)); };
    Sixteen nine{{children[0], between(1, 0), children[1], 0, between(0, 1), between(1, 1), between(2, 1), 0,
                  children[2], between(1, 2), children[3]}};
#pragma GCC unroll 9
    for (const std::size_t index : {0U, 1U, 2U, 4U, 5U, 6U, 8U, 9U, 10U}) nine[index] = first(nine[index]);
    Quad four{};
#pragma GCC unroll 4
    for (std::size_t index = 0; index < 4; ++index) nodes_.prefetch(nine.quad_at(index % 2, index / 2));
#pragma GCC unroll 4
    for (std::size_t index = 0; index < 4; ++index) four[index] = nodes_.id_of(nine.quad_at(index % 2, index / 2));
#pragma GCC unroll 4
    for (Id& part : four) part = second(part);
    return nodes_.id_of(four);
  }

  Bottom bottom_;
  std::size_t memory_;
  Nodes nodes_;
  Root root_;
  absl::flat_hash_map<std::pair<Id, Generation>, Id> short_futures_;  // of less than a square's horizon
  Generation stride_ = first_stride;
  const Halt* halt_ = nullptr;  // during a stride
  unsigned work_ = 0;
};

}  // namespace vivarium::life
