#include "host/services/progress.h"

#include <fmt/format.h>

#include <csignal>
#include <future>
#include <ostream>
#include <thread>

#include "host/platform/signals.h"

namespace vivarium::services {

void with_progress(Console console, const std::function<bool(const std::stop_token&)>& work,
                   const std::function<std::string()>& status) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  const platform::Interrupt interrupt;
  const platform::Signal hangup(SIGHUP, platform::Signal::IfIgnored::leave);  // as under nohup
  const auto interrupted = [&] { return interrupt.requested() || hangup.came(); };
  const auto start = Clock::now();
  std::packaged_task<bool(std::stop_token)> task(work);
  std::future<bool> finished = task.get_future();
  std::jthread thread(std::move(task));
  bool shown = false;
  while (finished.wait_for(100ms) != std::future_status::ready) {
    if (interrupted()) thread.request_stop();
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    shown = console.is_terminal && elapsed > 500ms;
    if (shown)
      console.err << fmt::format("\r{}, {:.0f} s (Ctrl+C stops)\x1b[K", status(), elapsed.count()) << std::flush;
  }
  if (shown) console.err << "\r\x1b[K";
  try {
    if (finished.get()) return;
  } catch (const std::runtime_error&) {
    // The same signal may have ended a child process, and with it the work, before the loop above saw it.
    if (!interrupted()) throw;
  }
  throw std::runtime_error(fmt::format("stopped after {}; nothing was written", status()));
}

}  // namespace vivarium::services
