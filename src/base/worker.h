// Where a job's work is done. A program links one of two bodies: worker_thread.cpp, or worker_inline.cpp for a machine
// with no threads.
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

}  // namespace vivarium::base
