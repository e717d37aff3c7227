// What is on a board and where it is going, for somebody who cannot see it.
#pragma once

#include "base/job.h"
#include "base/ticks.h"
#include "exhibit/catalog/species.h"

namespace vivarium::exhibit {

struct BoardSurvey {
  enum class Trend : std::uint8_t { unknown, dying, shrinking, steady, changing, growing };
  static constexpr std::array<std::string_view, 6> trend_names{"unknown", "dying",    "shrinking",
                                                               "steady",  "changing", "growing"};

  std::vector<std::pair<analysis::Tally, const Species*>> kinds;  // the most numerous few
  life::Population other_cells = 0;
  Trend trend = Trend::unknown;
};

class Surveyor {
 public:
  // The latest that is ready. A board that keeps changing gets a new one every few seconds.
  const std::optional<BoardSurvey>& look(const Board& board, bool is_running, base::Ticks now, base::WaitPolicy policy);
  bool busy() const { return job_.busy(); }

 private:
  std::optional<Board> seen_;
  base::Ticks seen_at_{0};
  base::Job<BoardSurvey> job_;
  std::optional<BoardSurvey> survey_;
};

}  // namespace vivarium::exhibit
