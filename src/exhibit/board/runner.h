// Steps a board off the frame's path. Cheap work is done on the spot, and the rest by a job that can be canceled.
#pragma once

#include "base/job.h"
#include "exhibit/board/board.h"
#include "exhibit/board/memory_budget.h"

namespace vivarium::exhibit {

class Runner {
 public:
  // The reading comes along because on a large board it costs as much as the step.
  struct Result {
    Board board;
    CellWindow reading;
    std::vector<Board> waypoints;
  };

  // `stop` ends any of its work, as cancel() does.
  Runner(MemoryBudget budget, std::stop_token stop) : budget_(budget), stop_(std::move(stop)) {}

  bool busy() const { return job_.busy(); }
  // Of the work under way.
  life::Generation done() const { return engines_ ? engines_->legs_done + engines_->done : 0; }

  // Gives the result at once if the work is cheap; otherwise it comes from collect(). Both throw past a limit.
  // It stops at evenly spaced waypoints for as long as they fit in `waypoint_bytes`.
  std::optional<Result> start(const Board& board, life::Generation generations, life::BlockArea window,
                              std::size_t waypoint_bytes);
  std::optional<Result> collect(base::WaitPolicy policy);
  void cancel();

  bool steps_at_once = false;  // and never by a job, whatever it costs

 private:
  // An engine is kept for as long as each step goes on from the last, and with it all that it has learned.
  struct Engines {
    MemoryBudget budget;
    std::unique_ptr<life::Universe> engine;
    std::unique_ptr<life::Universe> twin_engine;
    std::optional<Board> last;
    std::atomic<life::Generation> legs_done = 0;
    std::atomic<life::Generation> done = 0;  // of the present leg

    std::optional<Board> advance(const Board& from, life::Generation generations, const std::stop_token& stop);
  };

  MemoryBudget budget_;
  std::stop_token stop_;
  std::shared_ptr<Engines> engines_;
  base::Job<std::optional<Result>> job_;
};

}  // namespace vivarium::exhibit
