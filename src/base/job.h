// One piece of work at a time, on a thread of its own. Nothing here makes the frame wait, not even canceling.
#pragma once

#include <future>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace vivarium::exhibit {

// How long a tick waits for work that is still under way.
enum class WaitPolicy : std::uint8_t {
  brief,    // a window: the picture must go on
  endless,  // a replay
  none,     // a replay of a tick that was recorded as late
};

template <typename Result>
class Job {
 public:
  bool busy() const { return present_.result.valid(); }
  // Whether collecting would not have to wait.
  bool ready() const { return !busy() || present_.ready(std::chrono::milliseconds(0)); }

  // `work` takes a std::stop_token. Once canceled it runs on unheeded until it notices, so it must own what it uses.
  template <typename Work>
  void start(Work work) {
    cancel();
    std::packaged_task<Result(std::stop_token)> task(std::move(work));
    present_.result = task.get_future();
    present_.thread = std::jthread(std::move(task));
  }

  // Throws what the work threw.
  std::optional<Result> collect(WaitPolicy policy) {
    using namespace std::chrono_literals;
    std::erase_if(canceled_, [](const Task& task) { return task.ready(0ms); });
    if (!busy() || policy == WaitPolicy::none || (policy == WaitPolicy::brief && !present_.ready(1ms)))
      return std::nullopt;
    present_.thread.join();
    return std::exchange(present_.result, {}).get();
  }

  // The same, for work that nobody is waiting for: a window does not spend a moment on it.
  std::optional<Result> glance(WaitPolicy policy) {
    return collect(policy == WaitPolicy::brief && !ready() ? WaitPolicy::none : policy);
  }

  void cancel() {
    if (!busy()) return;
    present_.thread.request_stop();
    canceled_.push_back(std::exchange(present_, {}));
  }

 private:
  struct Task {
    std::future<Result> result;
    std::jthread thread;

    bool ready(std::chrono::milliseconds wait) const { return result.wait_for(wait) == std::future_status::ready; }
  };

  Task present_;
  std::vector<Task> canceled_;
};

}  // namespace vivarium::exhibit
