// Any cells on the open plane, as a quadtree that stores equal squares once. It costs what is distinct in it, never
// its bounding box or its population. Files are read into it, and the open plane rests in it between steps.
#pragma once

#include "engine/life/nodes.h"
#include "engine/life/pattern.h"

namespace vivarium::life {

class Tree {
 public:
  Tree() = default;
  // Whatever would take it past the limit of `nodes` throws OutOfRoom.
  explicit Tree(Nodes nodes, Root root = {});
  // A copy of only what `root` needs.
  static Tree extracted(const Nodes& nodes, Root root);

  // `fill` gives the states of some cells of a row, from the one at `start`. It is asked only within the boxes.
  using RowSource = std::function<void(Cell start, std::span<State> cells)>;
  static Tree of_rows(std::vector<Box> boxes, const RowSource& fill);

  const Nodes& nodes() const { return nodes_; }
  Root root() const { return root_; }
  bool empty() const { return root_.id == 0; }

  // The runs may come in any order.
  void set(std::span<const Run> runs, bool alive);
  // Throws if a cell would leave allowed_box.
  Tree shifted(Cell offset) const;

  // With each state but 0 changed.
  Tree mapped(const std::function<State(State)>& change) const;

  // These are as in Universe, but that every state counts, and that `populations` has all 256.
  void read_states(BlockArea window, std::span<State> states) const;
  std::vector<Population> populations() const;
  void read(BlockArea window, std::span<std::uint8_t> shares) const;
  void visit(Box within, const RunVisitor& visitor) const;
  Population population() const;
  Box bounds() const;
  Population difference(Tree other) const;

  // Right to about seven digits, and instant.
  double rough_population() const { return weight(root_.id); }
  // The squares of `level` that are not empty: how many, and each with its corner.
  double count_squares(int level) const;
  void for_squares(int level, const std::function<void(Cell, Id)>& use) const;

 private:
  void set_root(Root root);
  float weight(Id id) const {
    return Nodes::is_leaf(id) ? static_cast<float>(nodes_.leaf(id).population()) : weights_[id];
  }

  State lowest(Id id) const {
    if (Nodes::is_leaf(id)) return nodes_.lowest(id);
    return id < lowest_.size() ? lowest_[id] : State{1};
  }
  template <typename Whole, typename Part>
  void for_blocks_in(BlockArea window, const Whole& whole, const Part& part) const;

  Nodes nodes_;
  Root root_;
  std::vector<State> lowest_;      // each quad's lowest state, once there are states
  std::vector<float> weights_{0};  // each quad's live cells
};

// Makes a tree from runs in any order, without keeping them all.
class TreeBuilder {
 public:
  explicit TreeBuilder(Nodes nodes = {}) : tree_(std::move(nodes)) {}

  // Throws if the run leaves allowed_box.
  void add(Run run);
  Tree finish();

 private:
  Tree tree_;
  std::vector<Run> batch_;
};

// Throws, naming the limit, unless it lies within allowed_box.
void check_allowed(Box box);
void check_allowed(Cell cell);

}  // namespace vivarium::life
