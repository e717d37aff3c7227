// Each worker is a thread.
#include <future>
#include <thread>

#include "base/worker.h"

namespace vivarium::base {

struct Worker::State {
  std::future<void> ended;
  std::jthread thread;
};

Worker::Worker(std::function<void(const std::stop_token&)> work) : state_(std::make_unique<State>()) {
  std::packaged_task<void(std::stop_token)> task(std::move(work));
  state_->ended = task.get_future();
  state_->thread = std::jthread(std::move(task));
}

Worker::~Worker() = default;

void Worker::request_stop() { state_->thread.request_stop(); }

bool Worker::wait_for(std::chrono::milliseconds time) {
  return state_->ended.wait_for(time) == std::future_status::ready;
}

void Worker::wait() { state_->ended.wait(); }

bool is_stopped(const std::stop_token& stop) { return stop.stop_requested(); }

void give_way() {}

}  // namespace vivarium::base
