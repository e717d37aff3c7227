// Chooses between the open plane's two engines by trying them. Nothing in a pattern says for certain whether it will
// repeat itself, so the engine in the lead does the work, and now and then the other gets a short turn to outrun it.
#pragma once

#include <optional>
#include "base/worker.h"
#include "engine/life/plane/stepper.h"
#include "engine/life/universe.h"

namespace vivarium::life {

class Race {
 public:
  Race(const Tree& cells, Setting setting, Engine choice);

  Generation step(Generation generations, const Watch& watch);
  Tree tree() const { return holder_->tree(); }
  std::optional<Population> population() const { return holder_->population(); }

 private:
  using Seconds = std::chrono::duration<double>;

  struct Turn {
    Generation generations = 0;
    Seconds time{0};

    double rate() const { return static_cast<double>(generations) / time.count(); }
  };
  struct Job {
    Generation generations = 0;
    Watch watch;
    Generation done = 0;
    std::optional<Generation> stuck_at;  // where an engine last ran out of room

    Generation left() const { return generations - done; }
    bool over() const { return left() == 0 || base::is_stopped(watch.stop); }
  };

  Stepper& engine(Engine which);
  Engine rival() const { return leader_ == Engine::tiles ? Engine::hash : Engine::tiles; }
  void lead(Job& job);
  void challenge(Job& job);
  Turn run(Job& job, Seconds time, Halt::Clock::time_point deadline);
  void hand_over(Engine to, const Tree& cells);

  Setting setting_;
  Engine choice_;
  std::unique_ptr<Stepper> tiles_;
  std::unique_ptr<Stepper> hash_;
  Stepper* holder_ = nullptr;  // of the present cells
  Engine leader_;
  Turn lead_;     // since the last challenge
  Seconds term_;  // of the lead, before the next challenge
  double share_;
};

}  // namespace vivarium::life
