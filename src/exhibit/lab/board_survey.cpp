#include "exhibit/lab/board_survey.h"

#include "engine/analysis/effort.h"

namespace vivarium::exhibit {
namespace {

using Trend = BoardSurvey::Trend;

Trend trend_of(const Board& board) {
  constexpr life::Generation ahead = 60;
  constexpr life::Coord widest_reach = 10;
  if (board.cells().effort() * ahead > analysis::effort_of_a_second / 50 || board.rule().reach() > widest_reach)
    return Trend::unknown;
  const life::Population now = board.population();
  const life::Population then = board.advanced(ahead).population();
  if (then == 0) return Trend::dying;
  if (then * 10 > now * 11) return Trend::growing;
  return then * 10 < now * 9 ? Trend::shrinking : Trend::changing;
}

BoardSurvey survey_of(const Board& board, const std::stop_token& stop) {
  constexpr std::size_t most_cells = 2000;
  constexpr std::size_t most_kinds = 4;
  BoardSurvey survey{.other_cells = board.population()};
  if (board.population() == 0) return survey;
  std::vector<analysis::Object> objects;
  if (board.population() <= most_cells && has_objects(board.moment()))
    objects = objects_among(figure_in(board.moment(), board.bounds(), most_cells), board.moment(),
                            analysis::calm_horizon, stop);
  for (const analysis::Tally& tally : census(objects)) {
    if (survey.kinds.size() < most_kinds) survey.kinds.emplace_back(tally, species_of(tally.example));
  }
  life::Population in_objects = 0;
  for (const analysis::Object& object : objects) {
    in_objects += object.cells.size();
    const auto is_its_kind = [&](const auto& kind) { return kind.first.example.apgcode == object.apgcode; };
    if (std::ranges::any_of(survey.kinds, is_its_kind)) survey.other_cells -= object.cells.size();
  }
  survey.trend = in_objects == board.population() ? Trend::steady : trend_of(board);
  return survey;
}

}  // namespace

const std::optional<BoardSurvey>& Surveyor::look(const Board& board, bool is_running, base::Ticks now,
                                                 base::WaitPolicy policy) {
  constexpr std::chrono::seconds pause{3};
  const bool is_due = !seen_ || (!seen_->shares_cells_with(board) && (!is_running || now - seen_at_ >= pause));
  if (is_due && !job_.busy()) {
    seen_ = board;
    seen_at_ = now;
    job_.start([board](const std::stop_token& stop) { return survey_of(board, stop); });
  }
  if (auto survey = job_.glance(policy)) survey_ = std::move(survey);
  return survey_;
}

}  // namespace vivarium::exhibit
