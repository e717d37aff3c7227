// The pieces of quadtrees, each distinct square stored once, so that equal squares have equal ids.
//
// A square of level n is 2^n cells on a side. Level 4 is a Leaf, and each level above is a Quad of four ids. The id 0
// is an empty square of any level; every other id belongs to one level, which its user keeps track of.
//
// A leaf is kept as bits, and as bytes too only if it has a state above 1. So two states cost nothing for the others.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <tuple>

#include "base/error.h"
#include "engine/life/intern.h"
#include "engine/life/state_leaf.h"

namespace vivarium::life {

// A limit on memory or on cells was reached.
class OutOfRoom : public base::Error {
 public:
  using Error::Error;
};

using Id = std::uint32_t;

// Northwest, northeast, southwest, southeast.
struct Quad : std::array<Id, 4> {
  std::array<std::uint64_t, 2> halves() const {
    return {(*this)[0] | std::uint64_t{(*this)[1]} << 32U, (*this)[2] | std::uint64_t{(*this)[3]} << 32U};
  }
  bool empty() const { return (halves()[0] | halves()[1]) == 0; }

  bool operator==(const Quad& other) const {
    return ((halves()[0] ^ other.halves()[0]) | (halves()[1] ^ other.halves()[1])) == 0;
  }
};

// Four by four, in reading order.
struct Sixteen : std::array<Id, 16> {
  Quad quad_at(std::size_t x, std::size_t y) const {
    const Id* first = data() + 4 * y + x;
    return {{first[0], first[1], first[4], first[5]}};
  }
};

// A whole pattern: a square that is centered on the origin.
struct Root {
  static constexpr int least_level = Leaf::level + 2;

  Id id = 0;
  int level = least_level;

  Cell corner() const { return {-(Coord{1} << (level - 1)), -(Coord{1} << (level - 1))}; }
};

inline Box square(Cell corner, int level) { return {corner.x, corner.y, Coord{1} << level, Coord{1} << level}; }

// The corner of a quarter of the square of `level` at `corner`.
inline Cell quarter(Cell corner, int level, std::size_t index) {
  return corner + Cell{static_cast<Coord>(index % 2) << (level - 1), static_cast<Coord>(index / 2) << (level - 1)};
}

class Nodes {
 public:
  static constexpr Id unknown = std::numeric_limits<Id>::max();
  static constexpr std::size_t most_bytes = std::size_t{3} << 30U;

  // Whatever would take it past `limit` bytes throws OutOfRoom.
  explicit Nodes(std::size_t limit) : limit_(std::min(limit, most_bytes)) {}
  Nodes() : Nodes(most_bytes) {}

  [[gnu::always_inline]] Id id_of(const Quad& quad) {
    return quad.empty() ? 0 : quads_.number_of(quad, [this] { spend(Intern<QuadItem>::item_bytes); });
  }
  Id id_of(const Leaf& leaf);
  Id id_of(const StateLeaf& leaf);
  Id id_of(const FourLeaves& leaves) {
    return id_of(Quad{{id_of(leaves[0]), id_of(leaves[1]), id_of(leaves[2]), id_of(leaves[3])}});
  }
  void prefetch(const Quad& quad) const { quads_.prefetch(quad); }

  static bool is_leaf(Id id) { return id >= first_leaf; }
  // Adding a node moves the others, so these references do not outlast it.
  const Quad& quad(Id id) const { return quads_[id].key; }
  // The cells that are not empty.
  const Leaf& leaf(Id id) const {
    return has_states(id) ? state_leaves_[id - first_state_leaf].occupied : leaves_[id % first_leaf].key;
  }
  StateLeaf states(Id id) const {
    return has_states(id) ? state_leaves_[id - first_state_leaf].key : StateLeaf::of(leaf(id));
  }
  // Of a leaf that has states.
  const State* state_row(Id leaf, Coord y) const { return state_leaves_[leaf - first_state_leaf].key.row(y); }
  static bool has_states(Id leaf) { return leaf >= first_state_leaf; }
  bool has_states() const { return state_leaves_.size() > 1; }
  // The lowest state in a leaf, but for 0.
  State lowest(Id leaf) const { return has_states(leaf) ? state_leaves_[leaf - first_state_leaf].lowest : State{1}; }
  // What HashLife has found a quad to become, or `unknown`. It lies beside the quad, to share its cache line.
  Id& future(Id id) { return quads_[id].future; }

  [[gnu::always_inline]] Sixteen grandchildren(const Quad& children) const {
    const auto& [a, b, c, d] = std::tie(quad(children[0]), quad(children[1]), quad(children[2]), quad(children[3]));
    return {{a[0], a[1], b[0], b[1], a[2], a[3], b[2], b[3], c[0], c[1], d[0], d[1], c[2], c[3], d[2], d[3]}};
  }
  Id center(Id id) { return id_of(grandchildren(quad(id)).quad_at(1, 1)); }

  // The same cells, with a root of at least this level.
  Root grown(Root root, int level);
  // The same cells, with the least root that holds them.
  Root shrunk(Root root);
  // Copies a tree from another store, and with it, if asked, all that is known of its future.
  Root copy(const Nodes& from, Root root, bool with_futures = false);
  // Copies it down to the level of leaves, where `convert` is called once for each square that is not empty.
  Root rebuild(const Nodes& from, Root root, const std::function<Id(Id)>& convert);

  // Quads have the ids below this, and come after their children.
  std::size_t quad_count() const { return quads_.size(); }
  std::size_t bytes() const { return bytes_; }
  void set_limit(std::size_t limit) { limit_ = std::min(limit, most_bytes); }
  // For a store that is only a part of what its user allowed: the limit that a refusal names.
  void name_limit(std::size_t bytes) { named_limit_ = bytes; }
  // Takes the address space for all that the limit allows, so that growing copies nothing.
  void reserve();
  // Counts memory that the user keeps on the side.
  void spend(std::size_t bytes) {
    if (bytes_ + bytes > limit_) refuse();
    bytes_ += bytes;
  }

 private:
  static constexpr Id first_leaf = 1U << 31U;
  static constexpr Id first_state_leaf = 3U << 30U;

  static std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
    const absl::uint128 product = absl::uint128(a ^ 0x9e3779b97f4a7c15U) * (b ^ 0xd6e8feb86659fd93U);
    return (absl::Uint128Low64(product) ^ absl::Uint128High64(product)) * 0xff51afd7ed558ccdU;
  }

  struct QuadItem {
    Quad key{};
    Id future = unknown;

    static std::uint64_t hash(const Quad& quad) { return mix(quad.halves()[0], quad.halves()[1]); }
  };
  struct LeafItem {
    Leaf key;

    static std::uint64_t hash(const Leaf& leaf) {
      return mix(mix(leaf.words[0], leaf.words[1]), mix(leaf.words[2], leaf.words[3]));
    }
  };

  struct StateLeafItem {
    StateLeaf key{};
    Leaf occupied;
    State lowest = 0;

    static std::uint64_t hash(const StateLeaf& leaf) {
      std::uint64_t sum = 0;
      for (std::size_t index = 0; index < StateLeaf::words; index += 2)
        sum = std::rotl(sum, 5) + mix(leaf.word(index), leaf.word(index + 1));
      return mix(sum, 0);
    }
  };

  [[noreturn]] void refuse() const;

  std::size_t named_limit_ = 0;

  Intern<QuadItem> quads_;
  Intern<LeafItem> leaves_;
  Intern<StateLeafItem> state_leaves_;
  std::size_t limit_;
  std::size_t bytes_ = 0;
};

// Builds the square of `level` at `corner` from `items`, which it reorders. `box_of(item)` says where an item lies,
// and `make(items, corner)` builds a leaf from those that touch it.
template <typename Item, typename BoxOf, typename Make>
Id assemble(Nodes& nodes, std::span<Item> items, Cell corner, int level, const BoxOf& box_of, const Make& make) {
  if (items.empty()) return 0;
  if (level == Leaf::level) return make(items, corner);
  const Box whole = square(corner, level);
  const Cell middle = whole.center();
  const auto those = [&](std::span<Item> some, const auto& test) {
    return std::span<Item>(
        some.begin(), std::partition(some.begin(), some.end(), [&](const Item& item) { return test(box_of(item)); }));
  };
  const std::span<Item> north = those(items, [&](Box box) { return box.y < middle.y; });
  Quad quad{};
  for (const std::size_t west : {0U, 2U}) {
    const std::span<Item> half = west == 0 ? north : items.subspan(north.size());
    const auto build = [&](std::size_t index, const auto& touches) {
      return assemble(nodes, those(half, touches), quarter(corner, level, index), level - 1, box_of, make);
    };
    quad[west] = build(west, [&](Box box) { return box.x < middle.x; });
    // This is what makes a long run cost only its two ends.
    const bool alike = std::ranges::all_of(
        half, [&](const Item& item) { return box_of(item).x <= whole.x && box_of(item).right() >= whole.right(); });
    quad[west + 1] = alike ? quad[west] : build(west + 1, [&](Box box) { return box.right() > middle.x; });
  }
  return nodes.id_of(quad);
}

// The level of the least root that holds `box`.
int level_for(Box box);

}  // namespace vivarium::life
