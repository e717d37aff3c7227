// One piece of work at a time, off the frame's path. Nothing here makes the frame wait, not even canceling.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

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
  bool busy() const { return worker_ != nullptr; }
  // Whether collecting would not have to wait.
  bool ready() const { return !busy() || worker_->wait_for({}); }

  // `work` takes a std::stop_token. Once canceled it runs on unheeded until it notices, so it must own what it uses.
  template <typename Work>
  void start(Work work) {
    cancel();
    outcome_ = std::make_shared<Outcome>();
    worker_ = std::make_unique<Worker>([work = std::move(work), outcome = outcome_](const std::stop_token& stop) {
      try {
        outcome->result.emplace(work(stop));
      } catch (...) {
        outcome->failure = std::current_exception();
      }
    });
  }

  // Throws what the work threw.
  std::optional<Result> collect(WaitPolicy policy) {
    std::erase_if(canceled_, [](const auto& worker) { return worker->wait_for({}); });
    if (!busy() || policy == WaitPolicy::none) return std::nullopt;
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
    if (!busy()) return;
    worker_->request_stop();
    canceled_.push_back(std::exchange(worker_, nullptr));
    outcome_.reset();
  }

 private:
  struct Outcome {
    std::optional<Result> result;
    std::exception_ptr failure;
  };

  std::shared_ptr<Outcome> outcome_;
  std::unique_ptr<Worker> worker_;
  std::vector<std::unique_ptr<Worker>> canceled_;
};

}  // namespace vivarium::base
