// The universe whose cells rest in a tree, and go into an engine only to be stepped. It takes any rule and any surface.
#pragma once

#include <optional>

#include "engine/life/plane/race.h"

namespace vivarium::life {

class TreeUniverse final : public Universe {
 public:
  // The cells must lie on the surface, and have only the rule's states.
  TreeUniverse(Tree cells, Setting setting, Engine engine)
      : cells_(std::move(cells)), setting_(std::move(setting)), engine_(engine) {}

  void set(std::span<const Run> runs, bool alive) override;
  Generation step(Generation generations, const Watch& watch) override;
  void set_generation(Generation generation) override;

  void read(BlockArea window, std::span<std::uint8_t> shares) const override { cells().read(window, shares); }
  void read_states(BlockArea window, std::span<State> states) const override { cells().read_states(window, states); }
  void visit(Box within, const RunVisitor& visitor) const override { cells().visit(within, visitor); }
  Tree tree() const override { return cells(); }
  std::unique_ptr<Universe> snapshot() const override {
    return std::make_unique<TreeUniverse>(cells(), setting_, engine_);
  }
  Population population() const override;
  Population occupied() const override;
  std::vector<Population> populations() const override;
  Box bounds() const override { return cells().bounds(); }
  Population difference(const Universe& other) const override { return cells().difference(other.tree()); }
  void compact() override { cells_ = Tree::extracted(cells().nodes(), cells().root()); }
  void limit_memory(std::size_t bytes) override { setting_.memory = bytes; }
  std::size_t bytes() const override { return cells().nodes().bytes(); }
  double effort() const override;

 private:
  const Tree& cells() const { return cells_ ? *cells_ : cells_.emplace(race_->tree()); }

  mutable std::optional<Tree> cells_;  // after a step, fetched from the engine only when needed
  Setting setting_;
  Engine engine_;
  std::optional<Race> race_;
};

}  // namespace vivarium::life
