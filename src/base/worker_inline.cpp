// With no threads, work is done whole by whoever first waits for it.
#include <utility>

#include "base/worker.h"

namespace vivarium::base {

struct Worker::State {
  std::function<void(const std::stop_token&)> work;
};

Worker::Worker(std::function<void(const std::stop_token&)> work)
    : state_(std::make_unique<State>(State{std::move(work)})) {}

Worker::~Worker() = default;

void Worker::request_stop() { state_->work = nullptr; }

bool Worker::wait_for(std::chrono::milliseconds /*time*/) {
  wait();
  return true;
}

void Worker::wait() {
  if (const auto work = std::exchange(state_->work, nullptr)) work({});
}

bool is_stopped(const std::stop_token& stop) { return stop.stop_requested(); }

void give_way() {}

}  // namespace vivarium::base
