#include "host/platform/watchdog.h"

#ifdef VIVARIUM_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

namespace vivarium::platform {
namespace {

void notify([[maybe_unused]] const char* state) {
#ifdef VIVARIUM_SYSTEMD
  sd_notify(0, state);
#endif
}

}  // namespace

Watchdog::Watchdog() { notify("READY=1"); }

Watchdog::~Watchdog() { notify("STOPPING=1"); }

// systemd names its interval only to the unit's first process, which may be cage or xinit. So it is simply fed often.
void Watchdog::feed() {
  const auto now = std::chrono::steady_clock::now();
  if (now - fed_at_ < std::chrono::milliseconds(250)) return;
  fed_at_ = now;
  notify("WATCHDOG=1");
}

}  // namespace vivarium::platform
