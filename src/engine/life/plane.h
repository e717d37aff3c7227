// The universe without edges. Its cells rest in a tree, and go into the engines only to be stepped.
#pragma once

#include <optional>

#include "engine/life/race.h"

namespace vivarium::life {

class Plane final : public Universe {
 public:
  Plane(Tree cells, Rule rule, Tuning tuning) : cells_(std::move(cells)), rule_(rule), tuning_(tuning) {}

  void set(std::span<const Run> runs, bool alive) override {
    cells();
    race_.reset();
    cells_->set(runs, alive);
  }

  Generation step(Generation generations, const Watch& watch) override {
    if (generations == 0) return 0;
    if (!race_) race_.emplace(cells(), rule_, tuning_);
    cells_.reset();
    return race_->step(generations, watch);
  }

  void read(BlockArea window, std::span<std::uint8_t> shares) const override { cells().read(window, shares); }
  void visit(Box within, const RunVisitor& visitor) const override { cells().visit(within, visitor); }
  Tree tree() const override { return cells(); }
  std::unique_ptr<Universe> snapshot() const override { return std::make_unique<Plane>(cells(), rule_, tuning_); }
  Population population() const override {
    const auto known = cells_ ? std::nullopt : race_->population();
    return known ? *known : cells().population();
  }
  Box bounds() const override { return cells().bounds(); }
  Population difference(const Universe& other) const override { return cells().difference(other.tree()); }
  void compact() override { cells_ = Tree::extracted(cells().nodes(), cells().root()); }
  void limit_memory(std::size_t bytes) override { tuning_.memory = bytes; }
  std::size_t bytes() const override { return cells().nodes().bytes(); }
  double effort() const override { return cells().rough_population() * sizeof(Leaf); }

 private:
  const Tree& cells() const { return cells_ ? *cells_ : cells_.emplace(race_->tree()); }

  mutable std::optional<Tree> cells_;  // after a step, fetched from the engine only when needed
  Rule rule_;
  Tuning tuning_;
  std::optional<Race> race_;
};

}  // namespace vivarium::life
