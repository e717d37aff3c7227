#include "exhibit/play/match/opponent.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation longest_look = 96;
constexpr life::Generation steps_a_tick = 8;

}  // namespace

Scores scores_of(const Board& board, const Hues& hues) {
  Scores scores{};
  for (const StateCell cell : cells_on(board)) ++scores.at(hues.at(cell.at));
  return scores;
}

void Opponent::Future::step() {
  Board next = board.advanced(1);
  hues.inherit(board, next);
  board = std::move(next);
}

void Opponent::begin_trial(const Play& play) {
  const life::Box room = intersection(play.stage(), play.board().surface().box());
  const auto below = [this](life::Coord count) {
    return random_below(random_, static_cast<std::size_t>(std::max<life::Coord>(count, 1)));
  };
  const std::vector<StateFigure>& seeds = play.world().seeds;
  tried_move_.at = room.corner() + life::Cell{below(room.width), below(room.height)};
  tried_move_.seed = seeds[random_() % seeds.size()];
  tried_move_.seed = oriented(tried_move_.seed, below(orientations));
  trial_ = by_then_;
  StateFigure cells = moved(tried_move_.seed, tried_move_.at);
  for (StateCell& cell : cells) {
    cell.at = analysis::wrapped(cell.at, trial_->board.surface());
    trial_->hues.set(cell.at, hue_);
  }
  trial_->board.set(cells);
}

std::optional<Opponent::Move> Opponent::think(const Play& play, base::Seconds time_left) {
  const double rate = play.world().rate;
  if (by_then_ && by_then_->board.surface() != play.board().surface()) *this = {hue_, tries_, random_()};
  if (!by_then_) {
    const base::Seconds thinking = base::Ticks(tries_ * static_cast<int>(longest_look / steps_a_tick)) + finger_rests;
    by_then_ = {play.board(), play.hues()};
    for (auto steps = std::lround(thinking.count() * rate); steps > 0; --steps) by_then_->step();
    const auto to_the_end = static_cast<life::Generation>(std::max((time_left - thinking).count() * rate, 1.0));
    horizon_ = by_then_->board.generation() + std::min(longest_look, to_the_end);
  }
  if (!trial_) begin_trial(play);
  for (life::Generation step = 0; step < steps_a_tick && trial_->board.generation() < horizon_; ++step) trial_->step();
  if (trial_->board.generation() < horizon_) return std::nullopt;

  const int lead = 2 * scores_of(trial_->board, trial_->hues).at(hue_) - static_cast<int>(trial_->board.population());
  if (!best_ || lead > best_->first) best_ = {lead, tried_move_};
  trial_.reset();
  if (++tried_ < tries_) return std::nullopt;
  tried_ = 0;
  by_then_.reset();
  return std::exchange(best_, std::nullopt)->second;
}

}  // namespace vivarium::exhibit
