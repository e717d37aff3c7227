#include "exhibit/view/simulation.h"

#include <cmath>
#include <utility>
#include "exhibit/board/action.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Seconds longest_backlog = 250ms;
constexpr base::Ticks long_step = 1s;
constexpr base::Ticks trail_life = 2s;  // while paused
constexpr double grid_bytes_a_second = 1 << 29;

}  // namespace

Simulation::Simulation(Document document, Options options)
    : document_(std::move(document)), options_(std::move(options)), runner_(options_.budget, options_.stop) {
  camera.set_board(board().surface(), board().rule().is_hexagonal());
  camera.frame(board().bounds());
  runner_.steps_at_once = options_.is_drawn_on;
}

bool Simulation::at_rest() const {
  return !running_ && !runner_.busy() && camera.at_rest() && afterglow_.at_rest() && !afterglow_.has_trails();
}

void Simulation::start() {
  if (goal_ == Goal::jump) pause();
  running_ = can_advance();
}

void Simulation::pause() {
  running_ = false;
  owed_ = 0;
  goal_ = Goal::run;
  runner_.cancel();
}

void Simulation::step() {
  owed_ += stride;
  advance();
}

void Simulation::travel(life::Generation generation, Goal goal) {
  pause();
  if (generation == board().generation()) return;
  const Board from = document_.departure_for(generation);
  goal_ = goal;
  run(from, generation - from.generation());
}

void Simulation::seek(life::Generation generation) {
  generation = std::clamp(generation, document_.start().generation(), document_.furthest());
  if (running_ || generation != position()) travel(generation, Goal::seek);
}

std::optional<Jump> Simulation::jump() const {
  if (!runner_.busy() || (goal_ != Goal::jump && since_run_ < long_step)) return std::nullopt;
  return Jump{work_.from, work_.to, work_.from + runner_.done()};
}

void Simulation::advance() {
  if (owed_ > 0 && !runner_.busy()) run(board(), std::exchange(owed_, 0));
}

void Simulation::run(const Board& from, life::Generation generations) {
  work_ = {from.generation(), from.generation() + generations};
  since_run_ = {};
  refresh();
  const std::size_t waypoint_bytes = goal_ == Goal::run ? 0 : document_.rewind_bytes() / 4;
  take_result([&] { return runner_.start(from, generations, afterglow_.window(), waypoint_bytes); });
}

void Simulation::collect(base::WaitPolicy policy) {
  do {
    take_result([&] { return runner_.collect(policy); });
    if (!running_) advance();  // steps that were asked for meanwhile
  } while (policy == base::WaitPolicy::endless && runner_.busy());
}

void Simulation::take_result(const std::function<std::optional<Runner::Result>()>& fetch) {
  try {
    if (auto result = fetch()) land(std::move(*result));
  } catch (const std::exception& error) {
    pause();
    if (options_.on_failure) options_.on_failure(base::message_of(error));
  }
}

void Simulation::land(Runner::Result result) {
  refresh();
  if (goal_ != Goal::run) followed_run_id_ = -1;
  if (options_.after_step) options_.after_step(result.board);
  const bool is_read = result.reading.window == afterglow_.window() && !options_.after_step;
  const CellWindow reading = is_read ? std::move(result.reading) : result.board.read(afterglow_.window());
  const Goal goal = std::exchange(goal_, Goal::run);
  if (goal == Goal::jump) {
    if (options_.on_jump) options_.on_jump(document_);
    document_.jump_to(std::move(result.board));
    camera.frame(board().bounds());
  } else {
    document_.advance_to(std::move(result.board));
  }
  for (const Board& waypoint : result.waypoints) document_.pass(waypoint);
  if (goal == Goal::run) {
    afterglow_.show_step(reading);
  } else {
    afterglow_.show_new(reading);
  }
  if (!holds_camera) camera.keep_up_with(subject());
  followed_run_id_ = document_.run_id();
  if (!can_advance()) pause();
}

// Nothing goes faster than a cell a generation, so what was let go is never looked at again.
life::Box Simulation::subject() const {
  constexpr life::Generation margin = 24;
  const auto followed = camera.followed();
  if (!followed) return board().bounds();
  const life::Generation steps = std::max(work_.to, work_.from) - std::min(work_.to, work_.from);
  const bool goes_on = followed_run_id_ == document_.run_id() && steps < (1U << 30U);
  return action_of(board(), goes_on ? followed->grown(static_cast<life::Coord>(steps + margin)) : life::whole_plane);
}

life::Generation Simulation::accrue() {
  if (!running_) return 0;
  // A grid has no shortcut through time, so beyond some pace more generations would only make the picture stand still.
  const double grid_pace = std::max(Speed::fastest, grid_bytes_a_second / board().cells().effort());
  const double pace = board().is_endless() ? speed.rate() : std::min(speed.rate(), grid_pace);
  const auto generations_in = [this](life::Generation steps) {
    return stride * std::min(steps, life::max_generation / stride);
  };
  const life::Generation backlog =
      generations_in(static_cast<life::Generation>(std::ceil(pace * longest_backlog.count())));
  owed_ += generations_in(speed.accrue());
  if (waits_at)
    owed_ = std::min(owed_, *waits_at - std::min(*waits_at, runner_.busy() ? work_.to : board().generation()));
  const life::Generation dropped = options_.exact ? 0 : owed_ - std::min(owed_, backlog);
  owed_ -= dropped;
  advance();
  return dropped;
}

void Simulation::animate(Accessibility accessibility) {
  camera.tick();
  if (accessibility.reduced_motion) camera.settle();
  ++since_run_;
  const ViewingConditions viewing{camera.shown(1), camera.viewport().area, rate(),
                                  camera.drives() || (accessibility.reduced_motion && camera.following() && running_),
                                  accessibility.flash_region};
  refresh();
  if (!running_ && since_run_ > trail_life) afterglow_.fade_trails();
  // Nothing lies between two strides, so their cells are not eased into each other.
  afterglow_.tick(stride > 1 ? base::Ticks(1) : Afterglow::ease_at(rate()),
                  accessibility.flash_guard ? std::optional(viewing) : std::nullopt);
}

life::Generation Simulation::tick(base::WaitPolicy policy, Accessibility accessibility) {
  const life::Generation dropped = accrue();
  collect(policy);
  animate(accessibility);
  return dropped;
}

void Simulation::change(const std::function<void(Document&)>& change) {
  pause();
  const int board_id = document_.board_id();
  refresh();
  change(document_);
  camera.set_board(board().surface(), board().rule().is_hexagonal());
  if (document_.board_id() != board_id) camera.frame(document_.focus());
  afterglow_.show_new(board().read(afterglow_.window()));
}

void Simulation::set_cell(life::Cell cell, life::State state) {
  // An edit leaves the twin behind, which changes how every cell looks.
  unseen_edits_ = board().twin() != nullptr ? life::whole_plane : hull(unseen_edits_, {cell.x, cell.y, 1, 1});
  document_.edit(cell, state);
}

void Simulation::set_cells(std::span<const StateCell> cells) {
  for (const auto [at, state] : cells) unseen_edits_ = hull(unseen_edits_, {at.x, at.y, 1, 1});
  if (!cells.empty()) document_.edit(cells);
}

void Simulation::refresh() {
  const life::BlockArea shown = afterglow_.window();
  if (const life::Box edits = std::exchange(unseen_edits_, {}); !edits.empty())
    afterglow_.show_edit(board().read({intersection(blocks_of(edits, shown.level), shown.blocks), shown.level}));
  const life::BlockArea window = camera.window(options_.exact ? life::BlockArea{} : shown);
  if (window != shown) afterglow_.move_to(board().read(window));
}

}  // namespace vivarium::exhibit
