#include "exhibit/tour/rule_steps.h"

namespace vivarium::exhibit {
namespace {

std::optional<RuleSteps::Example> example_of(analysis::Fate fate, const Board& board) {
  const life::Box box = board.bounds().grown(1);
  const std::vector<analysis::Prospect> all = prospects(board.moment(), box);
  const auto index = std::ranges::find(all, fate, &analysis::Prospect::fate) - all.begin();
  if (index == std::ssize(all)) return std::nullopt;
  const life::Cell cell = box.corner() + life::Cell{index % box.width, index / box.width};
  RuleSteps::Example example{cell, fate, figure_in(board.moment(), life::Box{cell.x, cell.y, 1, 1}.grown(1), 9)};
  std::erase(example.neighbors, cell);
  return example;
}

}  // namespace

void RuleSteps::tick(const Cue& cue) {
  const auto& [age, simulation, reduced_motion] = cue;
  using analysis::Fate;
  constexpr std::array fates{Fate::born, Fate::survives, Fate::lonely};
  if (age >= 3 * beat_) {
    example_.reset();
    return;
  }
  simulation.speed.set_rate(0);
  if (age % beat_ == base::Ticks(0))
    example_ = example_of(fates.at(static_cast<std::size_t>(age / beat_)), simulation.board());
  if (example_ && ++example_->age == beat_ * 2 / 3) {
    simulation.step();
    example_->has_happened = true;
  }
}

}  // namespace vivarium::exhibit
