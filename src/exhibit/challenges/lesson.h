// The first minute: a few challenges that are drawn and run on the lab's own board.
#pragma once

#include "exhibit/board/document.h"
#include "exhibit/settings/challenge_reader.h"

namespace vivarium::exhibit {

class Lesson {
 public:
  enum class Standing : std::uint8_t { draw, run, wrong, done };
  static constexpr std::array<std::string_view, 4> standing_names{"draw", "run", "wrong", "done"};

  std::size_t index() const { return index_; }
  const Challenge& step() const { return *lesson_steps().at(index_); }
  bool is_last() const { return index_ + 1 == lesson_steps().size(); }
  bool is_finished() const { return is_last() && standing_ == Standing::done; }
  Standing standing() const { return standing_; }
  std::string_view standing_name() const { return standing_names.at(static_cast<std::size_t>(standing_)); }
  // One way to draw it, in the middle of the board.
  const Figure& guide() const { return step().solution.cells; }

  void watch(const Document& document);
  // To the next step if this one is done, or else to the start of this one.
  void go_on();

 private:
  bool is_drawn_on(const Board& board) const;

  std::size_t index_ = 0;
  Standing standing_ = Standing::draw;
};

}  // namespace vivarium::exhibit
