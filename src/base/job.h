// One piece of work at a time, off the frame's path. Nothing here makes the frame wait, not even canceling. New work
// starts only when canceled work has ended, so work never piles up.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <utility>

#include "base/stoppable.h"
#include "base/worker.h"

namespace vivarium::base {

// How long a tick waits for work that is still under way.
enum class WaitPolicy : std::uint8_t {
  brief,    // a window: the picture must go on
  endless,  // a replay
  none,     // a replay of a tick that was recorded as late
};

template <typename Result>
class Job {
 public:
  bool busy() const { return outcome_ != nullptr; }
  // Whether collecting would not have to wait.
  bool ready() {
    launch(WaitPolicy::brief);
    return !busy() || (worker_ && worker_->wait_for({}));
  }

  // Once canceled, work runs on unheeded until it notices, so it must own what it uses.
  void start(Stoppable<Result> work) {
    cancel();
    outcome_ = std::make_shared<Outcome>();
    waiting_ = [work = std::move(work), outcome = outcome_](const std::stop_token& stop) {
      try {
        outcome->result.emplace(work(stop));
      } catch (...) {
        outcome->failure = std::current_exception();
      }
    };
    launch(WaitPolicy::brief);
  }

  // Throws what the work threw.
  std::optional<Result> collect(WaitPolicy policy) {
    launch(busy() ? policy : WaitPolicy::brief);
    if (!worker_ || policy == WaitPolicy::none) return std::nullopt;
    if (policy == WaitPolicy::brief && !worker_->wait_for(std::chrono::milliseconds(1))) return std::nullopt;
    std::exchange(worker_, nullptr)->wait();
    const std::shared_ptr<Outcome> outcome = std::exchange(outcome_, nullptr);
    if (outcome->failure) std::rethrow_exception(outcome->failure);
    return std::move(outcome->result);
  }

  // The same, for work that nobody is waiting for: a window does not spend a moment on it.
  std::optional<Result> glance(WaitPolicy policy) {
    return collect(policy == WaitPolicy::brief && !ready() ? WaitPolicy::none : policy);
  }

  void cancel() {
    if (worker_) (canceled_ = std::move(worker_))->request_stop();
    waiting_ = nullptr;
    outcome_.reset();
  }

 private:
  struct Outcome {
    std::optional<Result> result;
    std::exception_ptr failure;
  };

  void launch(WaitPolicy policy) {
    if (canceled_ && (policy == WaitPolicy::endless || canceled_->wait_for({}))) canceled_.reset();
    if (waiting_ && !canceled_) worker_ = std::make_unique<Worker>(std::exchange(waiting_, nullptr));
  }

  std::shared_ptr<Outcome> outcome_;
  std::function<void(const std::stop_token&)> waiting_;
  std::unique_ptr<Worker> worker_;
  std::unique_ptr<Worker> canceled_;
};

}  // namespace vivarium::base
