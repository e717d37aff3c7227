#include "engine/life/race.h"

#include <utility>

namespace vivarium::life {
namespace {

using namespace std::chrono_literals;
using Clock = Halt::Clock;

constexpr auto first_term = 2ms;
constexpr auto longest_term = 8s;
constexpr double rival_share = 0.2;    // of a term
constexpr auto tile_cost = 4us;        // to unpack one, step it a little and pack it again
constexpr Generation tile_trial = 64;  // tiles have nothing to learn, and show their pace at once

// A tree that is far smaller than its tiles repeats itself in space, and so most likely in time.
Engine first_choice(const Tree& cells) {
  return tile_estimate(cells) > static_cast<double>(cells.nodes().quad_count()) ? Engine::hash : Engine::tiles;
}

}  // namespace

Race::Race(const Tree& cells, Rule rule, Tuning tuning)
    : rule_(rule),
      tuning_(tuning),
      leader_(tuning.engine == Engine::automatic ? first_choice(cells) : tuning.engine),
      term_(first_term) {
  hand_over(leader_, cells);
}

Stepper& Race::engine(Engine which) {
  std::unique_ptr<Stepper>& stepper = which == Engine::tiles ? tiles_ : hash_;
  if (!stepper) stepper = (which == Engine::tiles ? make_tiles : make_hashlife)(rule_, tuning_.memory);
  return *stepper;
}

void Race::hand_over(Engine to, const Tree& cells) {
  engine(to).load(cells);
  holder_ = &engine(to);
}

Generation Race::step(Generation generations, const Watch& watch) {
  Job job{generations, watch};
  while (!job.over()) {
    if (tuning_.engine == Engine::automatic && lead_.time >= term_) challenge(job);
    lead(job);
  }
  return job.done;
}

// Starts no stride after `time`, and gives one up at `deadline`.
Race::Turn Race::run(Job& job, Seconds time, Clock::time_point deadline) {
  const auto start = Clock::now();
  Turn turn;
  while (!job.over() && turn.time < time) {
    const Generation stride = holder_->stride(job.left(), {job.watch.stop, deadline});
    job.watch.report(job.done += stride);
    turn = {turn.generations + stride, Clock::now() - start};
  }
  return turn;
}

void Race::lead(Job& job) {
  try {
    if (holder_ != &engine(leader_)) hand_over(leader_, tree());
    const Turn turn =
        run(job, tuning_.engine == Engine::automatic ? term_ - lead_.time : Seconds::max(), Clock::time_point::max());
    lead_ = {lead_.generations + turn.generations, lead_.time + turn.time};
  } catch (const OutOfRoom&) {
    if (tuning_.engine != Engine::automatic || std::exchange(job.stuck_at, job.done) == job.done) throw;
    leader_ = rival();
  }
}

void Race::challenge(Job& job) {
  const Turn lead = std::exchange(lead_, {});
  term_ = std::min<Seconds>(2 * term_, longest_term);
  // It never pays to spend more than the leader would need to finish.
  const Seconds time = std::min(lead.time * rival_share, Seconds(static_cast<double>(job.left()) / lead.rate()));
  const Tree cells = tree();
  if (rival() == Engine::tiles && tile_estimate(cells) * tile_cost > time) return;
  try {
    hand_over(rival(), cells);
    Job trial{rival() == Engine::tiles ? std::min(job.left(), tile_trial) : job.left(), {job.watch.stop}};
    const Turn turn = run(trial, time, Clock::now() + std::chrono::duration_cast<Clock::duration>(time));
    job.done += turn.generations;
    if (turn.rate() > lead.rate()) leader_ = rival();
  } catch (const OutOfRoom&) {
    holder_ = &engine(leader_);  // which still has the cells
  }
}

}  // namespace vivarium::life
