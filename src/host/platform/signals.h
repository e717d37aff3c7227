// Turns signals into questions that a loop can ask, for as long as these objects live.
#pragma once

namespace vivarium::platform {

class Signal {
 public:
  enum class IfIgnored : bool { take, leave };

  explicit Signal(int number, IfIgnored choice = IfIgnored::take);
  Signal(const Signal&) = delete;
  Signal& operator=(const Signal&) = delete;
  ~Signal();

  bool came() const;
  // Whether it came since this was last asked.
  bool take() const;

 private:
  int number_;
  void (*old_handler_)(int);
};

// SIGINT or SIGTERM.
class Interrupt {
 public:
  Interrupt();

  bool requested() const { return interrupt_.came() || terminate_.came(); }

 private:
  Signal interrupt_;
  Signal terminate_;
};

}  // namespace vivarium::platform
