// Keeps each distinct key once and numbers them in order of arrival. Unlike a general hash set, it spends only four
// bytes a slot and gives numbers that never change, which is what HashLife's speed and memory rest on.
#pragma once

#include <cstdint>
#include <vector>

#include "base/worker.h"
#include "engine/life/huge_pages.h"

namespace vivarium::life {

// `Item` has a member `key` and a static `hash(key)`. Number 0 is the default item, which is never looked up.
template <typename Item>
class Intern {
 public:
  using Key = decltype(Item::key);

  // A slot is an item's number under a few bits of its hash, which spare most looks at items that differ.
  static constexpr std::uint32_t most = (1U << 27U) - 1;
  // For each item, counting slots at their emptiest.
  static constexpr std::size_t item_bytes = sizeof(Item) + 4 * sizeof(std::uint32_t);

  std::size_t size() const { return items_.size(); }
  Item& operator[](std::uint32_t number) { return items_[number]; }
  const Item& operator[](std::uint32_t number) const { return items_[number]; }
  void reserve(std::size_t items) { items_.reserve(items); }
  void prefetch(const Key& key) const { __builtin_prefetch(&slots_[Item::hash(key) >> shift_]); }

  // Calls `before_adding`, which may throw, if the key is new.
  template <typename Hook>
  [[gnu::always_inline]] std::uint32_t number_of(const Key& key, const Hook& before_adding) {
    const std::uint64_t hash = Item::hash(key);
    std::size_t at = hash >> shift_;
    for (; slots_[at] != 0; at = next(at)) {
      const std::uint32_t number = slots_[at] ^ tag(hash);
      if (number <= most && items_[number].key == key) return number;
    }
    before_adding();
    const auto number = static_cast<std::uint32_t>(items_.size());
    items_.push_back({key});
    slots_[at] = tag(hash) | number;
    if (items_.size() * 2 > slots_.size()) grow();
    if (number % between_turns == 0) base::give_way();
    return number;
  }

 private:
  static constexpr std::uint32_t between_turns = 1U << 14U;

  static std::uint32_t tag(std::uint64_t hash) { return static_cast<std::uint32_t>(hash) & ~most; }
  std::size_t next(std::size_t at) const { return (at + 1) & (slots_.size() - 1); }

  [[gnu::noinline]] void grow() {
    constexpr std::uint32_t ahead = 16;
    slots_ = HugeVector<std::uint32_t>(slots_.size() * 2);
    --shift_;
    for (std::uint32_t number = 1; number < items_.size(); ++number) {
      if (number % between_turns == 0) base::give_way();
      if (number + ahead < items_.size()) prefetch(items_[number + ahead].key);
      const std::uint64_t hash = Item::hash(items_[number].key);
      std::size_t at = hash >> shift_;
      while (slots_[at] != 0) at = next(at);
      slots_[at] = tag(hash) | number;
    }
  }

  HugeVector<Item> items_{1};
  HugeVector<std::uint32_t> slots_ = HugeVector<std::uint32_t>(16);
  unsigned shift_ = 60;  // leaves the bits of a hash that choose a slot
};

}  // namespace vivarium::life
