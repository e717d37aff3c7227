// A lone visitor's rival. It tries a few places for its next seed on a copy of the board, and takes the best. The work
// is spread over the ticks, so it needs no job, and a replay gets the same moves.
#pragma once

#include "exhibit/play/play.h"

namespace vivarium::exhibit {

// The living cells of each hue.
using Scores = std::array<int, base::hue_count>;
Scores scores_of(const Board& board, const Hues& hues);

class Opponent {
 public:
  static constexpr base::Ticks finger_rests{24};  // on the board, before a move comes alive

  struct Move {
    life::Cell at;
    StateFigure seed;
  };

  // The more places it tries, the better it plays.
  Opponent(Hue hue, int tries, std::uint64_t seed) : hue_(hue), tries_(tries), random_(seed) {}

  // A tick's worth. Gives a move once it has tried them all, and then begins anew.
  std::optional<Move> think(const Play& play, base::Seconds time_left);

 private:
  struct Future {
    Board board;
    Hues hues;

    void step();
  };

  void begin_trial(const Play& play);

  Hue hue_;
  int tries_;
  life::Random random_;
  std::optional<Future> by_then_;  // the board as it will be when the move is made
  std::optional<Future> trial_;
  life::Generation horizon_ = 0;
  int tried_ = 0;
  Move tried_move_;
  std::optional<std::pair<int, Move>> best_;  // by its lead
};

}  // namespace vivarium::exhibit
