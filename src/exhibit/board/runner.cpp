#include "exhibit/board/runner.h"
#include "base/worker.h"

#include <bit>

namespace vivarium::exhibit {
namespace {

// Judged by size, never by the clock, so that a replay makes the same choice. Copying, counting and reading a board
// cost about as much as this many of its generations.
constexpr life::Generation overhead = 64;
constexpr life::Generation few_generations = 256;  // too few for a pattern to grow much
constexpr double cheap_effort = 16 << 20;
constexpr life::Generation most_legs = 64;

}  // namespace

std::optional<Board> Runner::Engines::advance(const Board& from, life::Generation generations,
                                              const std::stop_token& stop) {
  const std::optional<Board> before = std::exchange(last, std::nullopt);
  if (!before || !before->shares_cells_with(from) || before->twin() != from.twin()) {
    engine = from.cells().snapshot();
    twin_engine = from.twin() != nullptr ? from.twin()->cells().snapshot() : nullptr;
    engine->limit_memory(budget.engine(twin_engine != nullptr));
    if (twin_engine) twin_engine->limit_memory(budget.engine(true));
  }
  life::Generation steps = 0;
  try {
    steps = engine->step(generations, {stop, &done});
    if (twin_engine) twin_engine->step(steps, {stop});
  } catch (const life::OutOfRoom&) {
    throw budget.refusal();  // an engine's own share would mean nothing to a visitor
  }
  if (base::is_stopped(stop)) {
    engine.reset();  // here, since freeing a large one takes a while
    twin_engine.reset();
    return std::nullopt;
  }
  const auto board_of = [&](const life::Universe& cells) {
    return Board(from.surface(), from.rule(), from.generation() + steps, cells.snapshot());
  };
  Board reached = board_of(*engine);
  if (twin_engine) reached.set_twin(board_of(*twin_engine));
  if (reached.bytes() > from.bytes()) budget.check(reached.bytes(), budget.board());
  legs_done += done.exchange(0);
  return last = std::move(reached);
}

std::optional<Runner::Result> Runner::start(const Board& board, life::Generation generations, life::BlockArea window,
                                            std::size_t waypoint_bytes) {
  if (!engines_) engines_ = std::make_shared<Engines>();
  engines_->budget = budget_;
  engines_->legs_done = engines_->done = 0;
  generations = std::min(generations, life::max_generation - board.generation());
  const life::Generation leg = std::bit_ceil(generations / most_legs + 1);  // HashLife's favorite kind of number
  const auto work = [=, engines = engines_, outer = stop_](const std::stop_token& canceled) -> std::optional<Result> {
    std::stop_source either;
    const auto relay = [&either] { either.request_stop(); };
    const std::stop_callback first(canceled, relay);
    const std::stop_callback second(outer, relay);
    Result result{board};
    std::size_t bytes = 0;
    for (life::Generation left = generations; left > 0;) {
      bytes += result.board.bytes() + 1;
      const life::Generation steps = bytes <= waypoint_bytes ? std::min(leg, left) : left;
      std::optional<Board> reached = engines->advance(result.board, steps, either.get_token());
      if (!reached) return std::nullopt;
      left -= steps;
      if (left > 0) result.waypoints.push_back(*reached);
      result.board = std::move(*reached);
    }
    result.reading = result.board.read(window);
    return result;
  };
  const life::Generation stops = waypoint_bytes > 0 ? generations / leg + 1 : 1;
  const double effort = board.cells().effort() + (board.twin() != nullptr ? board.twin()->cells().effort() : 0);
  const bool is_cheap =
      generations <= few_generations && effort * static_cast<double>(generations + stops * overhead) <= cheap_effort;
  if (is_cheap || steps_at_once) return work({});
  job_.start(work);
  return std::nullopt;
}

std::optional<Runner::Result> Runner::collect(base::WaitPolicy policy) {
  return job_.collect(policy).value_or(std::nullopt);
}

void Runner::cancel() {
  if (busy()) engines_.reset();
  job_.cancel();
}

}  // namespace vivarium::exhibit
