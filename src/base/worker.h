// Where a job's work is done. A program links one body: worker_thread.cpp, worker_inline.cpp for a machine with no
// threads, or the web page's own.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

namespace vivarium::base {

class Worker {
 public:
  // `work` must not throw.
  explicit Worker(std::function<void(const std::stop_token&)> work);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Asks the work to stop, and waits until it has.
  ~Worker();

  void request_stop();
  // Whether the work has ended, after giving it about that long.
  bool wait_for(std::chrono::milliseconds time);
  void wait();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Long work asks this every few milliseconds at most. Where workers take turns on one thread, the others get theirs
// here, so work that has a token must hold no lock when it asks.
bool is_stopped(const std::stop_token& stop);
// The same turn, for long work that cannot stop halfway. Only large patterns may lead here, and none is made under a
// lock.
void give_way();

}  // namespace vivarium::base
