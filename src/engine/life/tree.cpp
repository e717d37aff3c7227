// Making and changing trees. tree_queries.cpp reads them.
#include "engine/life/tree.h"

#include <absl/container/flat_hash_map.h>

#include <utility>

#include "engine/life/bitmap.h"

namespace vivarium::life {
namespace {

Id from_runs(Nodes& nodes, std::vector<Run> runs, int level) {
  const auto make_leaf = [&](std::span<Run> some, Cell corner) {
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
    if (level == Leaf::level) return cut_leaf(four);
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
}

void Tree::set(std::span<const Run> runs, bool alive) {
  Box box;
  for (const Run run : runs) box = hull(box, Box::of(run));
  const Root root = nodes_.grown(root_, level_for(box));
  set_root({Painter(nodes_, alive)(root.id, from_runs(nodes_, {runs.begin(), runs.end()}, root.level)), root.level});
}

Population Tree::difference(Tree other) const {
  const Population theirs = other.population();
  Nodes& nodes = other.nodes_;
  nodes.set_limit(Nodes::most_bytes);
  const Root ours = nodes.grown(nodes.copy(nodes_, root_), other.root_.level);
  other.set_root({Painter(nodes, false)(nodes.grown(other.root_, ours.level).id, ours.id), ours.level});
  const Population shared = theirs - other.population();
  return population() + theirs - 2 * shared;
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
