// A request that would end what others are doing. It waits a moment, in which anybody can call it off.
#pragma once

#include <functional>
#include <utility>

#include "base/ticks.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

class Interruption {
 public:
  static constexpr base::Ticks notice = std::chrono::seconds(3);
  static constexpr base::Ticks longest_wait = std::chrono::seconds(6);

  bool is_waiting() const { return act_ != nullptr; }
  // Of the last one, which may still be fading.
  const LocalizedText& label() const { return label_; }
  base::Ticks age() const { return age_; }

  void ask(LocalizedText label, std::function<void()> act) {
    if (!is_waiting()) age_ = {};
    label_ = std::move(label);
    act_ = std::move(act);
  }
  // Gives whether one was waiting.
  bool call_off() { return std::exchange(act_, nullptr) != nullptr; }
  // After its notice, it waits a little longer for the others to finish.
  void tick(bool others_are_busy) {
    if (is_waiting() && ++age_ >= (others_are_busy ? longest_wait : notice)) std::exchange(act_, nullptr)();
  }

 private:
  LocalizedText label_;
  std::function<void()> act_;
  base::Ticks age_{0};
};

}  // namespace vivarium::exhibit
