// Reading trees. Each query costs what it gives back or what is distinct in the tree, never the population.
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
      while (cells != 0) {
        const int start = std::countr_zero(cells);
        const int length = std::countr_one(cells >> start);
        cells &= ~low_bits(start + length);
        if (open.length > 0 && open.x + open.length != x + start) visitor_(std::exchange(open, {0, y, 0}));
        if (open.length == 0) open.x = x + start;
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

void Tree::read(BlockArea window, std::span<std::uint8_t> shares) const {
  std::ranges::fill(shares, 0);
  const Box blocks = window.blocks;
  const double share_of_one = std::ldexp(255, -2 * window.level);
  const auto put = [&](Cell block, double count) {
    if (!blocks.contains(block)) return;
    shares[static_cast<std::size_t>((block.y - blocks.y) * blocks.width + block.x - blocks.x)] =
        static_cast<std::uint8_t>(std::min(std::ceil(count * share_of_one), 255.0));
  };
  const auto descend = [&](const auto& self, Id id, Cell corner, int level) -> void {
    if (id == 0) return;
    const Box covered = blocks_of(square(corner, level), window.level);
    if (intersection(covered, blocks).empty()) return;
    if (covered.width == 1) {
      put(covered.corner(), weight(id));
    } else if (level == Leaf::level) {
      for_blocks(nodes_.leaf(id), window.level, [&](Cell block, int count) { put(covered.corner() + block, count); });
    } else {
      for (std::size_t index = 0; index < 4; ++index)
        self(self, nodes_.quad(id)[index], quarter(corner, level, index), level - 1);
    }
  };
  descend(descend, root_.id, root_.corner(), root_.level);
}

}  // namespace vivarium::life
