// Undo and redo as two stacks of whole states. The oldest are forgotten past a count and a budget of bytes.
#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace vivarium::exhibit {

template <typename State>
class History {
 public:
  static constexpr std::size_t max_steps = 500;
  static constexpr std::size_t max_bytes = std::size_t{256} << 20U;

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  // Call before changing `present`. The newest step is kept whatever its size.
  void remember(const State& present) {
    future_.clear();
    past_.push_back(present);
    std::size_t bytes = 0;
    for (const State& state : past_) bytes += state.bytes();
    while (past_.size() > max_steps || (past_.size() > 1 && bytes > max_bytes)) {
      bytes -= past_.front().bytes();
      past_.pop_front();
    }
  }

  void undo(State& present) { travel(present, past_, future_); }
  void redo(State& present) { travel(present, future_, past_); }

 private:
  static void travel(State& present, std::deque<State>& toward, std::deque<State>& behind) {
    if (toward.empty()) return;
    behind.push_back(std::exchange(present, std::move(toward.back())));
    toward.pop_back();
  }

  std::deque<State> past_;
  std::deque<State> future_;
};

}  // namespace vivarium::exhibit
