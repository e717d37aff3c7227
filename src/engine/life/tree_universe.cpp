#include "engine/life/tree_universe.h"

#include <utility>

namespace vivarium::life {

void TreeUniverse::set(std::span<const Run> runs, bool alive) {
  std::vector<Run> inside;
  inside.reserve(runs.size());
  for (const Run run : runs) {
    const Box part = intersection(Box::of(run), setting_.surface.box());
    if (!part.empty())
      inside.push_back({part.x, part.y, part.width, run.state < setting_.rule.states() ? run.state : State{1}});
  }
  cells();
  race_.reset();
  cells_->set(inside, alive);
}

Generation TreeUniverse::step(Generation generations, const Watch& watch) {
  if (generations == 0) return 0;
  if (setting_.rule.traits().needs_grid && setting_.surface.is_endless())
    throw base::Error("needs_grid", {{"rule", setting_.rule.short_name()}});
  if (!race_) race_.emplace(cells(), setting_, engine_);
  cells_.reset();
  const Generation done = race_->step(generations, watch);
  setting_.generation += done;
  return done;
}

void TreeUniverse::set_generation(Generation generation) {
  if (std::exchange(setting_.generation, generation) == generation) return;
  cells();
  race_.reset();
}

Population TreeUniverse::occupied() const {
  const auto known = cells_ ? std::nullopt : race_->population();
  return known ? *known : cells().population();
}

Population TreeUniverse::population() const {
  if (!setting_.rule.traits().has_marks) return occupied();
  Population alive = 0;
  for (State state = 0; const Population count : populations()) alive += setting_.rule.counts(state++) ? count : 0;
  return alive;
}

std::vector<Population> TreeUniverse::populations() const {
  std::vector<Population> counts = cells().populations();
  counts.resize(static_cast<std::size_t>(setting_.rule.states()));
  return counts;
}

double TreeUniverse::effort() const {
  constexpr double of_a_byte = 16;
  if (!setting_.surface.is_endless()) return of_a_byte * static_cast<double>(BlockArea{setting_.surface.box()}.area());
  const auto reach = static_cast<double>(setting_.rule.reach());
  if (setting_.rule.is_plain() && setting_.surface.is_open()) return cells().rough_population() * sizeof(Leaf);
  return of_a_byte * (cells().rough_population() * sizeof(Leaf) + 16 * reach * reach);
}

}  // namespace vivarium::life
