// Reading trees. Each query costs what it gives back or what is distinct in the tree, never the population.
#include <absl/container/flat_hash_map.h>
#include <cmath>
#include <utility>

#include "engine/life/bitmap.h"
#include "engine/life/tree.h"

namespace vivarium::life {
namespace {

// The sum of `value(id)` over the squares of level `bottom` that are not empty.
template <typename Number, typename Value>
Number total(const Nodes& nodes, Root root, int bottom, const Value& value) {
  std::vector<Number> sums(nodes.quad_count());
  const auto sum = [&](const auto& self, Id id, int level) -> Number {
    if (id == 0) return 0;
    if (level == bottom) return value(id);
    if (sums[id] == 0) {
      for (const Id child : nodes.quad(id)) sums[id] += self(self, child, level - 1);
    }
    return sums[id];
  };
  return sum(sum, root.id, root.level);
}

// The columns of a leaf that hold cells, or its rows, as bits.
unsigned shadow(const Leaf& leaf, bool rows) {
  unsigned bits = 0;
  for (Coord y = 0; y < Leaf::side; ++y) bits |= rows ? static_cast<unsigned>(leaf.row(y) != 0) << y : leaf.row(y);
  return bits;
}

// The first or last column or row with a cell. Goes down a level at a time, keeping the distinct squares on that side.
Coord extreme(const Nodes& nodes, Root root, bool rows, bool last) {
  Coord at = root.corner().x;
  std::vector<Id> front{root.id};
  for (int level = root.level; level > Leaf::level; --level) {
    std::array<std::vector<Id>, 2> halves;
    for (const Id id : front) {
      for (std::size_t index = 0; index < 4; ++index) {
        if (const Id child = nodes.quad(id)[index]; child != 0) halves[rows ? index / 2 : index % 2].push_back(child);
      }
    }
    const bool second = last ? !halves[1].empty() : halves[0].empty();
    if (second) at += Coord{1} << (level - 1);
    front = std::move(halves[second ? 1 : 0]);
    std::ranges::sort(front);
    front.erase(std::ranges::unique(front).begin(), front.end());
  }
  unsigned bits = 0;
  for (const Id id : front) bits |= shadow(nodes.leaf(id), rows);
  return at + (last ? static_cast<Coord>(std::bit_width(bits)) - 1 : std::countr_zero(bits));
}

// Walks down the tree a band of squares at a time, which is what reading order takes.
class RunWalker {
 public:
  struct Piece {
    Coord x;
    Id id;
  };
  using Band = std::vector<Piece>;

  RunWalker(const Nodes& nodes, Box within, const RunVisitor& visitor)
      : nodes_(nodes), within_(within), visitor_(visitor) {}

  void walk(const Band& band, Coord y, int level) const {
    if (band.empty()) return;
    if (band.size() > widest_band) throw OutOfRoom("wide_rows");
    if (level == Leaf::level) {
      for (Coord row = std::max(y, within_.y); row < std::min(y + Leaf::side, within_.bottom()); ++row)
        walk_row(band, row);
      return;
    }
    for (const std::size_t west : {0U, 2U}) {
      Band half;
      for (const Piece piece : band) {
        for (const std::size_t index : {west, west + 1}) {
          const Id child = nodes_.quad(piece.id)[index];
          const Cell corner = quarter({piece.x, y}, level, index);
          if (child != 0 && !intersection(square(corner, level - 1), within_).empty())
            half.push_back({corner.x, child});
        }
      }
      walk(half, quarter({0, y}, level, west).y, level - 1);
    }
  }

 private:
  static constexpr std::size_t widest_band = 1U << 21U;

  void walk_row(const Band& leaves, Coord y) const {
    Run open{0, y, 0};
    for (const auto [x, id] : leaves) {
      Word cells = nodes_.leaf(id).row(y & (Leaf::side - 1)) & low_bits(within_.right() - x) & ~low_bits(within_.x - x);
      const State* const states = Nodes::has_states(id) ? nodes_.state_row(id, y & (Leaf::side - 1)) : nullptr;
      while (cells != 0) {
        const int start = std::countr_zero(cells);
        const int length = states != nullptr ? 1 : std::countr_one(cells >> start);
        const State state = states != nullptr ? states[start] : 1;
        cells &= ~low_bits(start + length);
        if (open.length > 0 && (open.x + open.length != x + start || open.state != state))
          visitor_(std::exchange(open, {0, y, 0}));
        if (open.length == 0) open = {x + start, y, 0, state};
        open.length += length;
      }
    }
    if (open.length > 0) visitor_(open);
  }

  const Nodes& nodes_;
  Box within_;
  const RunVisitor& visitor_;
};

// Calls `use(block, count)` for each block of `level` within the leaf that has live cells.
template <typename Use>
void for_blocks(const Leaf& leaf, int level, const Use& use) {
  const Coord side = Coord{1} << level;
  for (Coord top = 0; top < Leaf::side; top += side) {
    unsigned any = 0;
    for (Coord y = top; y < top + side; ++y) any |= leaf.row(y);
    while (any != 0) {
      const Coord left = std::countr_zero(any) & -side;
      const auto columns = static_cast<unsigned>(low_bits(side) << left);
      int count = 0;
      for (Coord y = top; y < top + side; ++y) count += std::popcount(leaf.row(y) & columns);
      use(Cell{left >> level, top >> level}, count);
      any &= ~columns;
    }
  }
}

}  // namespace

Population Tree::population() const {
  return total<Population>(nodes_, root_, Leaf::level, [this](Id id) { return nodes_.leaf(id).population(); });
}

double Tree::count_squares(int level) const {
  return total<double>(nodes_, root_, level, [](Id /*id*/) { return 1; });
}

void Tree::for_squares(int level, const std::function<void(Cell, Id)>& use) const {
  const auto descend = [&](const auto& self, Id id, Cell corner, int at) -> void {
    if (id == 0) return;
    if (at == level) {
      use(corner, id);
      return;
    }
    for (std::size_t index = 0; index < 4; ++index)
      self(self, nodes_.quad(id)[index], quarter(corner, at, index), at - 1);
  };
  descend(descend, root_.id, root_.corner(), root_.level);
}

Box Tree::bounds() const {
  if (empty()) return {};
  const auto corner = [this](bool last) {
    return Box{extreme(nodes_, root_, false, last), extreme(nodes_, root_, true, last), 1, 1};
  };
  return hull(corner(false), corner(true));
}

void Tree::visit(Box within, const RunVisitor& visitor) const {
  RunWalker(nodes_, within, visitor).walk({{root_.corner().x, root_.id}}, root_.corner().y, root_.level);
}

// Calls `whole(block, id)` for each square that fills no more than a block, and `part(first_block, id)` for other
// leaves.
template <typename Whole, typename Part>
void Tree::for_blocks_in(BlockArea window, const Whole& whole, const Part& part) const {
  const auto descend = [&](const auto& self, Id id, Cell corner, int level) -> void {
    if (id == 0) return;
    const Box covered = blocks_of(square(corner, level), window.level);
    if (intersection(covered, window.blocks).empty()) return;
    if (covered.width == 1) {
      whole(covered.corner(), id);
    } else if (level == Leaf::level) {
      part(covered.corner(), id);
    } else {
      for (std::size_t index = 0; index < 4; ++index)
        self(self, nodes_.quad(id)[index], quarter(corner, level, index), level - 1);
    }
  };
  descend(descend, root_.id, root_.corner(), root_.level);
}

void Tree::read(BlockArea window, std::span<std::uint8_t> shares) const {
  std::ranges::fill(shares, 0);
  const double share_of_one = std::ldexp(255, -2 * window.level);
  const auto put = [&](Cell block, double count) {
    if (window.blocks.contains(block))
      shares[window.index(block)] = static_cast<std::uint8_t>(std::min(std::ceil(count * share_of_one), 255.0));
  };
  for_blocks_in(
      window, [&](Cell block, Id id) { put(block, weight(id)); },
      [&](Cell first, Id id) {
        for_blocks(nodes_.leaf(id), window.level, [&](Cell block, int count) { put(first + block, count); });
      });
}

void Tree::read_states(BlockArea window, std::span<State> states) const {
  std::ranges::fill(states, 0);
  const auto read_leaf = [&](Cell first, Id id) {
    const StateLeaf cells = nodes_.states(id);
    const int level = window.level;
    const Box part = intersection(square(first, Leaf::level - level), window.blocks).moved(Cell{} - first);
    for (Coord y = part.y << level; y < part.bottom() << level; ++y) {
      State* const row = &states[window.index(first + Cell{part.x, y >> level})];
      const State* const from = cells.row(y) + (part.x << level);
      for (Coord x = 0; x < part.width << level; ++x) row[x >> level] = lower_of(row[x >> level], from[x]);
    }
  };
  for_blocks_in(window, [&](Cell block, Id id) { states[window.index(block)] = lowest(id); }, read_leaf);
}

// Parents come after their children, so each quad's count is whole by the time that it is passed on.
std::vector<Population> Tree::populations() const {
  std::vector<Population> times(nodes_.quad_count());
  absl::flat_hash_map<Id, Population> leaves;
  times[root_.id] = 1;
  for (Id id = root_.id; id > 0; --id) {
    for (const Id child : times[id] > 0 ? nodes_.quad(id) : Quad{})
      (Nodes::is_leaf(child) ? leaves[child] : times[child]) += times[id];
  }
  std::vector<Population> counts(256);
  for (const auto& [id, count] : leaves) {
    if (!Nodes::has_states(id)) {
      counts[1] += count * nodes_.leaf(id).population();
      continue;
    }
    for (const State state : nodes_.states(id)) counts[state] += count;
  }
  counts[0] = 0;
  return counts;
}

}  // namespace vivarium::life
