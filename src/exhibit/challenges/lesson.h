// The first minute: a few things to draw and run on the real board, each checked against what was drawn.
#pragma once

#include "exhibit/board/document.h"

namespace vivarium::exhibit {

class Lesson {
 public:
  struct Step {
    std::string_view id;               // names its words in content/
    std::string_view apgcode;          // of what is to be drawn, in any place, phase and orientation
    life::Generation generations = 0;  // to be watched; with none, the next step follows at once on the same cells
  };
  static constexpr std::array<Step, 5> steps{{{"alone", "xs1_1", 1},
                                              {"blinker", "xp2_7", 3},
                                              {"block", "xs4_33", 1},
                                              {"glider", "xq4_153", 0},
                                              {"launch", "xq4_153", 12}}};

  enum class Standing : std::uint8_t { draw, run, wrong, done };
  static constexpr std::array<std::string_view, 4> standing_names{"draw", "run", "wrong", "done"};

  std::size_t index() const { return index_; }
  const Step& step() const { return steps.at(index_); }
  bool is_last() const { return index_ + 1 == steps.size(); }
  bool is_finished() const { return is_last() && standing_ == Standing::done; }
  Standing standing() const { return standing_; }
  std::string_view standing_name() const { return standing_names.at(static_cast<std::size_t>(standing_)); }
  // One way to draw it, in the middle of the board.
  analysis::Figure guide() const;

  void watch(const Document& document);
  // To the next step if this one is done, or else to the start of this one.
  void go_on();

 private:
  bool is_drawn_on(const Board& board) const;

  std::size_t index_ = 0;
  Standing standing_ = Standing::draw;
};

}  // namespace vivarium::exhibit
