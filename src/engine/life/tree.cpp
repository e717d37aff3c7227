// Making and changing trees. tree_queries.cpp reads them.
#include "engine/life/tree.h"

#include <absl/container/flat_hash_map.h>

#include <numeric>
#include <utility>

#include "engine/life/bitmap.h"

namespace vivarium::life {
namespace {

Id from_runs(Nodes& nodes, std::vector<Run> runs, int level) {
  const auto make_leaf = [&](std::span<Run> some, Cell corner) {
    if (std::ranges::any_of(some, [](Run run) { return run.state != 1; })) {
      StateLeaf cells{};
      for (const Run run : some) {
        const Box part = intersection(Box::of(run), square(corner, Leaf::level)).moved(Cell{} - corner);
        std::fill_n(cells.row(part.y) + part.x, part.width, run.state);
      }
      return nodes.id_of(cells);
    }
    Leaf leaf;
    for (const Run run : some) {
      leaf.add(run.y - corner.y,
               static_cast<unsigned>(low_bits(run.x + run.length - corner.x) & ~low_bits(run.x - corner.x)));
    }
    return nodes.id_of(leaf);
  };
  return assemble(
      nodes, std::span(runs), Root{0, level}.corner(), level, [](Run run) { return Box::of(run); }, make_leaf);
}

// Adds the cells of one square to another, or takes them out of it.
class Painter {
 public:
  Painter(Nodes& nodes, bool alive) : nodes_(nodes), alive_(alive) {}

  Id operator()(Id under, Id over) {
    if (over == 0) return under;
    if (under == 0 || under == over) return alive_ ? over : 0;
    if (Nodes::has_states(under) || Nodes::has_states(over)) {
      StateLeaf cells = nodes_.states(under);
      std::ranges::transform(cells, nodes_.states(over), cells.begin(), [this](State old, State given) {
        const State painted = alive_ ? given : 0;
        return given != 0 ? painted : old;
      });
      return nodes_.id_of(cells);
    }
    if (Nodes::is_leaf(under)) {
      Leaf leaf = nodes_.leaf(under);
      std::ranges::transform(leaf.words, nodes_.leaf(over).words, leaf.words.begin(),
                             [this](Word a, Word b) { return alive_ ? a | b : a & ~b; });
      return nodes_.id_of(leaf);
    }
    if (const auto found = done_.find(std::pair{under, over}); found != done_.end()) return found->second;
    Quad quad = nodes_.quad(under);
    for (std::size_t index = 0; index < 4; ++index) quad[index] = (*this)(quad[index], nodes_.quad(over)[index]);
    return done_[{under, over}] = nodes_.id_of(quad);
  }

 private:
  Nodes& nodes_;
  bool alive_;
  absl::flat_hash_map<std::pair<Id, Id>, Id> done_;
};

// From four squares of one level, cuts a square of that level. Its corner is at `offset`, modulo their side.
class Cutter {
 public:
  Cutter(const Nodes& from, Nodes& to, Cell offset) : from_(from), to_(to), offset_(offset) {}

  Id operator()(const Quad& four, int level) {
    if (four.empty()) return 0;
    if (level == Leaf::level) return Nodes::has_states(std::ranges::max(four)) ? cut_states(four) : cut_leaf(four);
    if (const auto found = done_.find(four.halves()); found != done_.end()) return found->second;
    const Sixteen parts = from_.grandchildren(four);
    const auto x = static_cast<std::size_t>(offset_.x >> (level - 1) & 1);
    const auto y = static_cast<std::size_t>(offset_.y >> (level - 1) & 1);
    Quad quad{};
    for (std::size_t index = 0; index < 4; ++index)
      quad[index] = (*this)(parts.quad_at(x + index % 2, y + index / 2), level - 1);
    to_.spend(sizeof(decltype(done_)::value_type));
    return done_[four.halves()] = to_.id_of(quad);
  }

 private:
  Id cut_leaf(const Quad& four) {
    Leaf leaf;
    for (Coord y = 0; y < Leaf::side; ++y) {
      const Coord source = y + offset_.y % Leaf::side;
      const auto row = [&](std::size_t side) {
        return from_.leaf(four[source < Leaf::side ? side : side + 2]).row(source % Leaf::side);
      };
      leaf.add(y, (row(0) | row(1) << Leaf::side) >> (offset_.x % Leaf::side));
    }
    return to_.id_of(leaf);
  }

  Id cut_states(const Quad& four) {
    const Box cut = square({offset_.x % Leaf::side, offset_.y % Leaf::side}, Leaf::level);
    StateLeaf cells{};
    for (std::size_t index = 0; index < 4; ++index) {
      const Cell corner = quarter({}, Leaf::level + 1, index);
      const Box part = intersection(cut, square(corner, Leaf::level));
      const StateLeaf source = from_.states(four[index]);
      for (Coord y = part.y; y < part.bottom(); ++y)
        std::copy_n(source.row(y - corner.y) + (part.x - corner.x), part.width,
                    cells.row(y - cut.y) + (part.x - cut.x));
    }
    return to_.id_of(cells);
  }

  const Nodes& from_;
  Nodes& to_;
  Cell offset_;
  absl::flat_hash_map<std::array<std::uint64_t, 2>, Id> done_;
};

}  // namespace

void check_allowed(Box box) {
  if (box.empty()) return;
  check_allowed(box.corner());
  check_allowed(Cell{box.right() - 1, box.bottom() - 1});
}

void check_allowed(Cell cell) {
  if (!allowed_box.contains(cell)) throw OutOfRoom("far_cell");
}

Tree::Tree(Nodes nodes, Root root) : nodes_(std::move(nodes)) { set_root(root); }

Tree Tree::extracted(const Nodes& nodes, Root root) {
  Nodes needed;
  root = needed.copy(nodes, root);
  return Tree(std::move(needed), root);
}

void Tree::set_root(Root root) {
  root_ = nodes_.shrunk(nodes_.grown(root, Root::least_level));
  for (auto id = static_cast<Id>(weights_.size()); id < nodes_.quad_count(); ++id) {
    const Quad& quad = nodes_.quad(id);
    weights_.push_back(weight(quad[0]) + weight(quad[1]) + weight(quad[2]) + weight(quad[3]));
  }
  for (auto id = static_cast<Id>(lowest_.size()); nodes_.has_states() && id < nodes_.quad_count(); ++id) {
    State state = 0;
    for (const Id child : nodes_.quad(id)) state = lower_of(state, child != 0 ? lowest(child) : 0);
    lowest_.push_back(state);
  }
}

void Tree::set(std::span<const Run> runs, bool alive) {
  Box box;
  for (const Run run : runs) box = hull(box, Box::of(run));
  const Root root = nodes_.grown(root_, level_for(box));
  set_root({Painter(nodes_, alive)(root.id, from_runs(nodes_, {runs.begin(), runs.end()}, root.level)), root.level});
}

Tree Tree::of_rows(std::vector<Box> boxes, const RowSource& fill) {
  Box all;
  for (const Box box : boxes) all = hull(all, box);
  Nodes nodes;
  const auto build = [&](const auto& self, std::span<Box> some, Cell corner, int level) -> Id {
    const Box here = square(corner, level);
    some = {some.begin(),
            std::ranges::partition(some, [&](Box box) { return !intersection(box, here).empty(); }).begin()};
    if (some.empty()) return 0;
    if (level > Leaf::level) {
      Quad quad{};
      for (std::size_t index = 0; index < 4; ++index)
        quad[index] = self(self, some, quarter(corner, level, index), level - 1);
      return nodes.id_of(quad);
    }
    StateLeaf cells{};
    for (const Box box : some) {
      const Box part = intersection(box, here);
      for (Coord y = part.y; y < part.bottom(); ++y)
        fill({part.x, y}, {cells.row(y - corner.y) + (part.x - corner.x), static_cast<std::size_t>(part.width)});
    }
    return nodes.id_of(cells);
  };
  Root root{0, level_for(all)};
  root.id = build(build, boxes, root.corner(), root.level);
  return Tree(std::move(nodes), root);
}

Tree Tree::mapped(const std::function<State(State)>& change) const {
  std::array<State, 256> changed{};
  for (std::size_t state = 1; state < changed.size(); ++state) changed[state] = change(static_cast<State>(state));
  Nodes nodes;
  const Root root = nodes.rebuild(nodes_, root_, [&](Id id) {
    StateLeaf cells = nodes_.states(id);
    for (State& cell : cells) cell = changed[cell];
    return nodes.id_of(cells);
  });
  return Tree(std::move(nodes), root);
}

Population Tree::difference(Tree other) const {
  Nodes& nodes = other.nodes_;
  nodes.set_limit(Nodes::most_bytes);
  const Root ours = nodes.grown(nodes.copy(nodes_, root_), other.root_.level);
  const Root theirs = nodes.grown(other.root_, ours.level);
  absl::flat_hash_map<std::pair<Id, Id>, Population> known;
  const auto between = [&](const auto& self, Id a, Id b) -> Population {
    if (a == b) return 0;
    if (Nodes::has_states(std::max(a, b))) {
      const StateLeaf first = nodes.states(a);
      return std::inner_product(first.begin(), first.end(), nodes.states(b).begin(), 0, std::plus(),
                                std::not_equal_to());
    }
    if (Nodes::is_leaf(std::max(a, b))) {
      Leaf differing;
      std::ranges::transform(nodes.leaf(a).words, nodes.leaf(b).words, differing.words.begin(), std::bit_xor());
      return differing.population();
    }
    if (const auto found = known.find(std::pair{a, b}); found != known.end()) return found->second;
    Population sum = 0;
    for (std::size_t index = 0; index < 4; ++index) sum += self(self, nodes.quad(a)[index], nodes.quad(b)[index]);
    return known[{a, b}] = sum;
  };
  return between(between, ours.id, theirs.id);
}

Tree Tree::shifted(Cell offset) const {
  if (offset == Cell{} || empty()) return *this;
  const Box from = bounds();
  check_allowed(from.moved(offset));
  // The new root is cut from the four quarters of a larger one. That reaches only an offset below half its side.
  const Coord far = std::max(std::abs(offset.x), std::abs(offset.y));
  const int level = std::max(
      {root_.level, level_for(from.moved(offset)), static_cast<int>(std::bit_width(static_cast<Word>(far))) + 1});
  Nodes source = nodes_;
  source.set_limit(Nodes::most_bytes);
  const Quad four = source.quad(source.grown(root_, level + 1).id);
  const Coord half = Coord{1} << (level - 1);

  // Some trees are small only where they lie: shifted, they grow without bound.
  Nodes nodes(8 * nodes_.bytes() + (std::size_t{64} << 20U));
  const Id id = Cutter(source, nodes, Cell{half, half} - offset)(four, level);
  nodes.set_limit(Nodes::most_bytes);
  return Tree(std::move(nodes), {id, level});
}

void TreeBuilder::add(Run run) {
  constexpr std::size_t batch_size = 1U << 16U;
  check_allowed(Box::of(run));
  batch_.push_back(run);
  if (batch_.size() < batch_size) return;
  tree_.set(batch_, true);
  batch_.clear();
}

Tree TreeBuilder::finish() {
  tree_.set(std::exchange(batch_, {}), true);
  return Tree::extracted(tree_.nodes(), tree_.root());
}

}  // namespace vivarium::life
