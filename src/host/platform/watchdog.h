// Tells systemd that the exhibit is up, and that its frame loop still turns. Without systemd it does nothing.
#pragma once

#include <chrono>

namespace vivarium::platform {

class Watchdog {
 public:
  Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  void feed();

 private:
  std::chrono::steady_clock::time_point fed_at_;
};

}  // namespace vivarium::platform
