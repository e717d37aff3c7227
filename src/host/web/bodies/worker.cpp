// Each worker is a fiber. It runs only while somebody waits for it, and gives way whenever it asks is_stopped() after
// its time is up.
#include "base/worker.h"

#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "host/web/workers.h"

namespace vivarium {
namespace {

using TurnClock = std::chrono::steady_clock;

class Fiber {
 public:
  explicit Fiber(std::function<void(const std::stop_token&)> work) : work_(std::move(work)) {
    waiting().push_back(this);
  }
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber() {                        // NOLINT(bugprone-exception-escape): a job catches whatever its work throws
    if (!stacks_) work_ = nullptr;  // it never began
    stop.request_stop();
    run_until(TurnClock::time_point::max());
    std::erase(waiting(), this);
  }

  // Those that have not ended, the longest neglected first.
  static std::vector<Fiber*>& waiting() {
    static std::vector<Fiber*> all;
    return all;
  }

  static void give_way() {
    if (running != nullptr && TurnClock::now() >= running->deadline_) running->leave();
  }

  // Gives whether it has ended.
  bool run_until(TurnClock::time_point deadline) {
    if (!work_) return true;
    if (!stacks_) {
      stacks_.reset(new Stacks);  // NOLINT(modernize-make-unique): that would fill them with zeros
      emscripten_fiber_init(&context_, &Fiber::enter, this, stacks_->own.data(), stacks_->own.size(),
                            stacks_->unwound.data(), stacks_->unwound.size());
    }
    deadline_ = deadline;
    Fiber* const caller = std::exchange(running, this);
    caller_ = caller != nullptr ? &caller->context_ : &page_context();
    emscripten_fiber_swap(caller_, &context_);
    running = caller;
    std::erase(waiting(), this);
    if (work_) waiting().push_back(this);
    return !work_;
  }

  std::stop_source stop;

 private:
  using Unwound = std::array<std::byte, std::size_t{128} << 10U>;
  struct Stacks {
    alignas(16) std::array<std::byte, std::size_t{1} << 20U> own;
    Unwound unwound;
  };

  static emscripten_fiber_t& page_context() {
    static Unwound unwound;
    static emscripten_fiber_t context{};
    if (context.stack_base == nullptr)
      emscripten_fiber_init_from_current_context(&context, unwound.data(), unwound.size());
    return context;
  }

  static void enter(void* fiber) {
    auto& self = *static_cast<Fiber*>(fiber);
    self.work_(self.stop.get_token());
    self.work_ = nullptr;
    self.leave();  // for good: a fiber must not return
  }

  void leave() { emscripten_fiber_swap(&context_, caller_); }

  static inline Fiber* running = nullptr;

  std::function<void(const std::stop_token&)> work_;  // null once it has ended
  std::unique_ptr<Stacks> stacks_;
  emscripten_fiber_t context_{};
  emscripten_fiber_t* caller_ = nullptr;
  TurnClock::time_point deadline_;
};

}  // namespace

namespace base {

struct Worker::State : Fiber {
  using Fiber::Fiber;
};

Worker::Worker(std::function<void(const std::stop_token&)> work) : state_(std::make_unique<State>(std::move(work))) {}

Worker::~Worker() = default;

void Worker::request_stop() { state_->stop.request_stop(); }

bool Worker::wait_for(std::chrono::milliseconds time) {
  return time.count() == 0 ? std::ranges::count(Fiber::waiting(), state_.get()) == 0
                           : state_->run_until(TurnClock::now() + time);
}

void Worker::wait() { state_->run_until(TurnClock::time_point::max()); }

bool is_stopped(const std::stop_token& stop) {
  if (stop.stop_possible()) Fiber::give_way();
  return stop.stop_requested();
}

void give_way() { Fiber::give_way(); }

}  // namespace base

bool web::run_workers(std::chrono::milliseconds time) {
  const auto& waiting = Fiber::waiting();
  for (const auto end = TurnClock::now() + time; !waiting.empty() && TurnClock::now() < end;)
    waiting.front()->run_until(std::min(end, TurnClock::now() + TurnClock::duration(time) / waiting.size()));
  return !waiting.empty();
}

}  // namespace vivarium
