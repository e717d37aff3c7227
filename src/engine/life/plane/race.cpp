#include "engine/life/plane/race.h"

#include <utility>

#include "engine/life/states/steppers.h"

namespace vivarium::life {
namespace {

using namespace std::chrono_literals;
using Clock = Halt::Clock;

constexpr auto first_term = 2ms;
constexpr auto longest_term = 8s;
constexpr double most_share = 0.2;     // of a term, for a rival
constexpr double least_share = 0.05;   // for one that was far behind
constexpr auto tile_cost = 4us;        // to unpack one, step it a little and pack it again
constexpr auto square_cost = 1500ns;   // for HashLife to learn the least of a square that is worth knowing
constexpr Generation tile_trial = 64;  // tiles have nothing to learn, and show their pace at once

// A tree that is far smaller than its tiles repeats itself in space, and so most likely in time. Tiles of bytes seldom
// win.
Engine first_choice(const Tree& cells, const Rule& rule) {
  if (!rule.is_plain()) return Engine::hash;
  return tile_estimate(cells) > static_cast<double>(cells.nodes().quad_count()) ? Engine::hash : Engine::tiles;
}

// In less time, it would show nothing of its pace.
std::chrono::duration<double> least_trial(Engine which, const Tree& cells) {
  if (which == Engine::tiles) return tile_estimate(cells) * tile_cost;
  return static_cast<double>(cells.nodes().quad_count()) * square_cost;
}

std::unique_ptr<Stepper> make_stepper(Engine which, const Setting& setting) {
  const auto& [rule, surface, generation, memory] = setting;
  if (rule.is_plain() && surface.is_open()) return which == Engine::hash ? make_hashlife(setting) : make_tiles(setting);
  if (which == Engine::hash) return make_byte_hashlife(setting);
  if (surface.is_endless()) return make_byte_tiles(setting);
  const bool fades_in_a_block = rule.traits().living && rule.traits().states.back().is_fading;
  return fades_in_a_block && surface.edges != Edges::other ? make_fading_grid(setting) : make_byte_grid(setting);
}

}  // namespace

bool has_hashlife(const Rule& rule, Surface surface) {
  return surface.is_open() && rule.reach() == 1 && !rule.traits().heeds_time();
}

Race::Race(const Tree& cells, Setting setting, Engine choice)
    : setting_(std::move(setting)),
      choice_(has_hashlife(setting_.rule, setting_.surface) ? choice : Engine::tiles),
      leader_(choice_ == Engine::automatic ? first_choice(cells, setting_.rule) : choice_),
      term_(first_term),
      share_(most_share) {
  hand_over(leader_, cells);
}

Stepper& Race::engine(Engine which) {
  std::unique_ptr<Stepper>& stepper = which == Engine::tiles ? tiles_ : hash_;
  if (!stepper) stepper = make_stepper(which, setting_);
  return *stepper;
}

void Race::hand_over(Engine to, const Tree& cells) {
  engine(to).load(cells);
  holder_ = &engine(to);
}

Generation Race::step(Generation generations, const Watch& watch) {
  Job job{generations, watch};
  while (!job.over()) {
    if (choice_ == Engine::automatic && lead_.time >= term_) challenge(job);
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
        run(job, choice_ == Engine::automatic ? term_ - lead_.time : Seconds::max(), Clock::time_point::max());
    lead_ = {lead_.generations + turn.generations, lead_.time + turn.time};
  } catch (const OutOfRoom&) {
    if (choice_ != Engine::automatic || std::exchange(job.stuck_at, job.done) == job.done) throw;
    leader_ = rival();
  }
}

void Race::challenge(Job& job) {
  const Turn lead = std::exchange(lead_, {});
  term_ = std::min<Seconds>(2 * term_, longest_term);
  // It never pays to spend more than the leader would need to finish.
  const Seconds time = std::min(lead.time * share_, Seconds(static_cast<double>(job.left()) / lead.rate()));
  const Tree cells = tree();
  const Seconds least = least_trial(rival(), cells);
  if (least > time) {
    term_ = std::clamp<Seconds>(least / share_, term_, longest_term);
    return;
  }
  try {
    hand_over(rival(), cells);
    Job trial{rival() == Engine::tiles ? std::min(job.left(), tile_trial) : job.left(), {job.watch.stop}};
    const Turn turn = run(trial, time, Clock::now() + std::chrono::duration_cast<Clock::duration>(time));
    // After a long trial with no result, HashLife is far behind. After a short one, it may be about to catch up.
    const double unknown = time > first_term ? 0 : share_;
    share_ = std::clamp(turn.generations > 0 ? turn.rate() / lead.rate() : unknown, least_share, most_share);
    const bool wins = turn.rate() > lead.rate();
    // HashLife would have to learn again what comes of cells that are a few generations on.
    if (!wins && rival() == Engine::tiles) {
      holder_ = &engine(leader_);
      return;
    }
    job.done += turn.generations;
    if (wins) leader_ = rival();
  } catch (const OutOfRoom&) {
    holder_ = &engine(leader_);  // which still has the cells
  }
}

}  // namespace vivarium::life
