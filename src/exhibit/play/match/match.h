// A minute of Life, after which the hue with most living cells wins. Each player draws from a lane of their own, with a
// small store of ink that refills. The board wraps, so no lane is at an edge.
#pragma once

#include "exhibit/play/match/opponent.h"

namespace vivarium::exhibit {

class Match {
 public:
  enum class Standing : std::uint8_t { ready, running, over };
  static constexpr std::array<std::string_view, 3> standing_names{"ready", "running", "over"};
  static constexpr base::Ticks length = std::chrono::minutes(1);
  static constexpr int most_players = base::hue_count;
  static constexpr int opponents_pointer = -3;

  explicit Match(std::uint64_t seed);

  Standing standing() const { return standing_; }
  int players() const { return players_; }
  // A lone player has the first, and the opponent the second.
  Hue hue_count() const { return static_cast<Hue>(std::max(players_, 2)); }
  // Of the board, from the left. A lone player has all of it.
  Hue lane_of(life::Cell cell) const;
  base::Ticks time_left() const { return time_left_; }
  Scores scores() const { return scores_of(play.board(), play.hues()); }
  // None for a draw.
  std::optional<Hue> leader() const;
  // From 0 to 1.
  float ink(Hue hue) const;
  bool has_ink_for_a_seed(Hue hue) const;
  // By a visitor's finger.
  bool is_touched() const;

  // It is then ready for another.
  void set_players(int count);
  void start();
  void follow(const base::Pointer& pointer);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

  Play play;

 private:
  bool spend(Hue hue, int cost);
  void let_opponent_move();
  void finish();

  Standing standing_ = Standing::ready;
  int players_ = 1;
  base::Ticks time_left_ = length;
  std::array<int, base::hue_count> ink_{};
  life::Random seeds_;
  int level_;  // the opponent's: higher after it has lost, and lower after it has won
  base::Ticks pause_left_{0};
  std::optional<Opponent> opponent_;
};

}  // namespace vivarium::exhibit
