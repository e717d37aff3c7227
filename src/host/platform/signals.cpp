#include "host/platform/signals.h"

#include <array>
#include <atomic>
#include <csignal>

namespace vivarium::platform {
namespace {

std::array<std::atomic<bool>, NSIG> signaled{};

std::atomic<bool>& flag_for(int number) { return signaled[static_cast<std::size_t>(number)]; }

extern "C" void note_signal(int number) { flag_for(number) = true; }

}  // namespace

Signal::Signal(int number, IfIgnored choice) : number_(number), old_handler_(std::signal(number, note_signal)) {
  if (old_handler_ == SIG_IGN && choice == IfIgnored::leave) static_cast<void>(std::signal(number, SIG_IGN));
}

Signal::~Signal() {
  static_cast<void>(std::signal(number_, old_handler_));
  flag_for(number_) = false;
}

bool Signal::came() const { return flag_for(number_); }

bool Signal::take() const { return flag_for(number_).exchange(false); }

Interrupt::Interrupt() : interrupt_(SIGINT), terminate_(SIGTERM) {}

}  // namespace vivarium::platform
