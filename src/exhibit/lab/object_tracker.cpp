#include "exhibit/lab/object_tracker.h"

#include <map>

#include "engine/analysis/outcome.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;
using life::Generation;

// A survey costs its cells times its horizon. Larger ones come less often, so that the cost for each tick is bounded.
constexpr base::Ticks between_surveys{15};
constexpr Generation surveyed_in_a_tick = 4000;
constexpr Generation most_surveyed = 200'000;
constexpr double least_label_life = 2.5;  // seconds: what will be disturbed sooner is not worth a label
constexpr double least_pitch = 0.2;       // these two are at an interface scale of 1
constexpr double fastest_label = 260;     // pixels a second

// A forecast that comes to nothing is tried again with more effort, when time has passed or the run catches up.
constexpr base::Ticks before_first_forecast{20};
constexpr base::Ticks between_forecasts = 5s;
constexpr double first_effort = 0.03 * analysis::effort_of_a_second;
constexpr double most_effort = 64 * first_effort;

std::vector<Sighting> sightings_of(std::vector<analysis::Object> objects) {
  std::map<std::string, const Species*> names;
  std::vector<Sighting> sightings;
  sightings.reserve(objects.size());
  for (analysis::Object& object : objects) {
    const auto [name, is_new] = names.try_emplace(object.apgcode);
    if (is_new) name->second = species_of(object);
    sightings.push_back({std::move(object), name->second});
  }
  return sightings;
}

// A gun that fires into a wall repeats, but nobody who watches it would call it settled.
bool is_at_work(const analysis::Object& object) {
  constexpr Generation fastest_gun = 14;
  return object.apgcode.empty() && object.period >= fastest_gun;
}

std::optional<SettledState> settled_state_of(analysis::Outcome outcome) {
  if (!outcome.settles_at || std::ranges::any_of(outcome.objects, is_at_work)) return std::nullopt;
  SettledState settled_state{*outcome.settles_at};
  for (const analysis::Tally& tally : census(outcome.objects))
    settled_state.census.emplace_back(tally, species_of(tally.example));
  settled_state.sightings = sightings_of(std::move(outcome.objects));
  return settled_state;
}

}  // namespace

const SettledState* ObjectTracker::settled_state(const Document& document) const {
  const auto& settled_state = forecast_.settled_state;
  return run_id_ == document.run_id() && settled_state && document.board().generation() >= settled_state->settles_at
             ? &*settled_state
             : nullptr;
}

void ObjectTracker::foresee(const Document& document) {
  const Board& start = document.start();
  if (forecast_job_.busy() || forecast_.is_final || effort_ >= most_effort || start.twin() != nullptr) return;
  const bool catches_up = document.has_run() && document.board().generation() >= forecast_.looked_to;
  if (++since_forecast_ < (effort_ == 0 ? before_first_forecast : between_forecasts) && !catches_up) return;
  since_forecast_ = {};
  effort_ = std::max(first_effort, 4 * effort_);
  forecast_job_.start([start, effort = effort_, bytes = engine_bytes_](const std::stop_token& stop) {
    const auto cells = start.cells().snapshot();
    cells->limit_memory(bytes);
    const analysis::Moment moment{*cells, start.surface(), start.rule(), start.generation()};
    analysis::Outcome outcome = outcome_of(moment, effort, stop);
    Forecast forecast{.looked_to = outcome.looked_to, .is_final = outcome.settles_at || !has_objects(moment)};
    if (!moment.surface.is_open()) {
      forecast.growth = growth_without_edges(moment, first_effort, stop);
    } else if (!outcome.settles_at) {
      forecast.growth = growth_of(moment, effort, stop);
      forecast.is_final = forecast.is_final || forecast.growth;
    }
    forecast.settled_state = settled_state_of(std::move(outcome));
    return forecast;
  });
}

void ObjectTracker::survey(const Board& board, Look look, double rate) {
  const auto horizon = std::max(analysis::calm_horizon, static_cast<Generation>(rate * least_label_life));
  analysis::Figure cells;
  try {
    if (!look.view.empty() && board.twin() == nullptr && board.rule().traits().living)
      cells = figure_in(board.moment(), look.view.grown(analysis::calm_horizon / 2), most_surveyed / horizon);
  } catch (const life::OutOfRoom&) {  // NOLINT(bugprone-empty-catch): a view so full has no room for labels either
  }
  until_next_look_ = std::max(between_surveys, base::Ticks(cells.size() * horizon / surveyed_in_a_tick));
  const QuietSpan quiet{look.run_id, look.generation,
                        look.generation + horizon - horizon / 4};  // with time left to fade
  survey_job_.start([board, quiet, horizon, cells = std::move(cells)](const std::stop_token& stop) {
    if (cells.empty()) return Survey{quiet};
    return Survey{quiet, sightings_of(objects_among(cells, board.moment(), horizon, stop))};
  });
}

void ObjectTracker::label(const std::vector<Sighting>& sightings, QuietSpan quiet, const Board& board,
                          const Camera& camera, double rate) {
  const double fastest = fastest_label * camera.viewport().scale / camera.view().pitch;
  std::vector<const Sighting*> in_view;
  for (const Sighting& sighting : sightings) {
    if (intersection(sighting.box_at(board.generation(), board.surface()), last_look_.view).empty()) continue;
    if (sighting.species != nullptr) found_.insert(sighting.species);
    const analysis::Object& object = sighting.object;
    if (std::hypot(object.travel.x, object.travel.y) * rate <= fastest * static_cast<double>(object.period))
      in_view.push_back(&sighting);
  }
  // The few that get a label should be those in the middle.
  constexpr std::size_t most_considered = 2000;
  const life::Cell middle = camera.middle();
  std::ranges::sort(in_view, {}, [&](const Sighting* sighting) {
    const life::Cell way = sighting->box_at(board.generation(), board.surface()).center() - middle;
    return std::abs(way.x) + std::abs(way.y);
  });
  in_view.resize(std::min(in_view.size(), most_considered));
  labels_.confirm(in_view, quiet, board);
  labeled_run_id_ = quiet.run_id;
}

void ObjectTracker::tick(const Document& document, const Camera& camera, double rate, base::WaitPolicy policy) {
  const Board& board = document.board();
  if (std::exchange(run_id_, document.run_id()) != document.run_id()) {
    forecast_job_.cancel();
    forecast_ = {};
    effort_ = 0;
    since_forecast_ = {};
    until_next_look_ = std::min(until_next_look_, base::Ticks(1));
  }
  foresee(document);
  if (auto forecast = forecast_job_.glance(policy)) {
    forecast_ = std::move(*forecast);
    last_look_ = {};
  }

  const bool is_near = camera.view().pitch >= least_pitch * camera.viewport().scale;
  const Look look{run_id_, board.generation(), is_near ? camera.in_sight() : life::Box{}};
  const SettledState* const settled = settled_state(document);
  if (--until_next_look_ <= base::Ticks(0) && !survey_job_.busy() && std::exchange(last_look_, look) != look) {
    if (settled == nullptr) {
      survey(board, look, rate);
    } else {
      until_next_look_ = between_surveys + base::Ticks(settled->sightings.size() / surveyed_in_a_tick);
      label(settled->sightings, {run_id_, settled->settles_at, life::max_generation}, board, camera, rate);
      for (const auto& [tally, species] : settled->census) found_.insert(species);
      found_.erase(nullptr);
    }
  }
  auto survey = survey_job_.glance(policy);
  if (survey && settled == nullptr && survey->quiet.run_id == run_id_ && survey->quiet.covers(board.generation())) {
    if (const auto& growth = forecast_.growth; growth && growth->is_at_work_in(board.moment()))
      survey->sightings.push_back({.object = growth->engine, .growth = growth->type_name()});
    label(survey->sightings, survey->quiet, board, camera, rate);
  }
  labels_.tick(labeled_run_id_ == run_id_ ? &board : nullptr);  // after an edit, they wait in place for the next survey
}

}  // namespace vivarium::exhibit
