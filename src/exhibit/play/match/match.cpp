#include "exhibit/play/match/match.h"

namespace vivarium::exhibit {
namespace {

// Ink is counted in what a tick refills.
constexpr int seed_cost = 100;
constexpr int cell_cost = 8;
constexpr int full_store = 4 * seed_cost;
constexpr int first_level = 2;
constexpr int top_level = 6;

// At first it lets some of its ink go to waste.
base::Ticks pause_at(int level) { return base::Ticks(std::max(240 - 50 * level, 0)); }

// Life, a little faster, with seeds of one size.
SharedWorld match_world() {
  constexpr std::size_t largest_seed = 7;
  World world = *built_in_worlds().front();
  world.rate = 12;
  world.crowded = 1;
  world.brush.livens = false;
  std::erase_if(world.seeds, [](const StateFigure& seed) { return seed.size() > largest_seed; });
  return std::make_shared<const World>(std::move(world));
}

}  // namespace

Match::Match(std::uint64_t seed) : play(seed, match_world()), seeds_(seed), level_(first_level) {
  play.strokes.referee = {[this](life::Cell cell) { return lane_of(cell); },
                          [this](Hue hue) { return spend(hue, seed_cost); },
                          [this](Hue hue) { return spend(hue, cell_cost); }};
  set_players(1);
}

Hue Match::lane_of(life::Cell cell) const {
  const life::Box board = play.board().surface().box();
  return static_cast<Hue>((board.nearest(cell).x - board.x) * players_ / board.width);
}

std::optional<Hue> Match::leader() const {
  const Scores all = scores();
  const auto best = std::ranges::max_element(all);
  return std::ranges::count(all, *best) > 1 ? std::nullopt : std::optional(static_cast<Hue>(best - all.begin()));
}

float Match::ink(Hue hue) const { return static_cast<float>(ink_.at(hue)) / full_store; }

bool Match::has_ink_for_a_seed(Hue hue) const { return ink_.at(hue) >= seed_cost; }

bool Match::spend(Hue hue, int cost) {
  if (standing_ != Standing::running || ink_.at(hue) < cost) return false;
  ink_.at(hue) -= cost;
  return true;
}

bool Match::is_touched() const {
  const auto& strokes = play.strokes.all();
  return strokes.size() > strokes.count(opponents_pointer) + strokes.count(KeyboardFinger::pointer);
}

void Match::set_players(int count) {
  players_ = count;
  standing_ = Standing::ready;
  time_left_ = length;
  ink_.fill(full_store);
  opponent_.reset();
  play.let_go();
  play.clear();
  play.forget_steps();
  if (play.simulation().running()) play.toggle_running();
}

void Match::start() {
  set_players(players_);
  standing_ = Standing::running;
  if (players_ == 1) opponent_.emplace(1, level_ + 1, seeds_());
  pause_left_ = {};
  play.toggle_running();
}

void Match::follow(const base::Pointer& pointer) {
  if (standing_ == Standing::running) play.follow(pointer);
}

void Match::let_opponent_move() {
  const auto finger = play.strokes.all().find(opponents_pointer);
  if (finger != play.strokes.all().end()) {
    if (finger->second.age >= Opponent::finger_rests) play.strokes.let_go(opponents_pointer);
    return;
  }
  if (--pause_left_ > base::Ticks(0) || !has_ink_for_a_seed(1)) return;
  const auto move = opponent_->think(play, time_left_);
  if (!move) return;
  play.strokes.press(opponents_pointer, move->at, move->seed, 1);
  pause_left_ = pause_at(level_);
}

// What is still under a finger is not alive, and does not count.
void Match::finish() {
  standing_ = Standing::over;
  play.strokes.drop_all();
  play.toggle_running();
  if (opponent_) level_ = std::clamp(level_ + (leader() == 1 ? -1 : 2), 1, top_level);
}

life::Generation Match::tick(base::WaitPolicy policy, Accessibility accessibility) {
  play.limit_hues(hue_count());
  const life::Generation dropped = play.tick(policy, accessibility);
  if (standing_ != Standing::running) return dropped;
  play.forget_steps();
  for (int& ink : ink_) ink = std::min(ink + 1, full_store);
  if (opponent_) let_opponent_move();
  if (--time_left_ == base::Ticks(0)) finish();
  return dropped;
}

}  // namespace vivarium::exhibit
