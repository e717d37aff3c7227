// Watches the lab's board: names what is in view, foresees how the run ends, and remembers what has been found.
// The looking is done by jobs, and never changes a cell.
#pragma once

#include <set>

#include "base/job.h"
#include "engine/analysis/growth.h"
#include "exhibit/board/document.h"
#include "exhibit/lab/labels.h"
#include "exhibit/view/camera.h"

namespace vivarium::exhibit {

// What is left once a run has settled.
struct SettledState {
  life::Generation settles_at = 0;
  std::vector<std::pair<analysis::Tally, const Species*>> census;
  std::vector<Sighting> sightings;
};

class ObjectTracker {
 public:
  // `engine_bytes` limits each engine that looks ahead.
  explicit ObjectTracker(std::size_t engine_bytes) : engine_bytes_(engine_bytes) {}

  void place_labels(const std::vector<TagPlace>& places) { labels_.place(places); }
  const Labels& labels() const { return labels_; }
  const std::set<const Species*>& found() const { return found_; }
  void note_found(const std::set<const Species*>& species) { found_.insert(species.begin(), species.end()); }
  // Null until the run has got there.
  const SettledState* settled_state(const Document& document) const;
  bool at_rest() const { return !survey_job_.busy() && !forecast_job_.busy() && labels_.at_rest(); }

  // `rate` is 0 while paused.
  void tick(const Document& document, const Camera& camera, double rate, base::WaitPolicy policy);

 private:
  // Which cells were looked at, and when.
  struct Look {
    int run_id = -1;
    life::Generation generation = 0;
    life::Box view;

    bool operator==(const Look&) const = default;
  };
  struct Survey {
    QuietSpan quiet;
    std::vector<Sighting> sightings;
  };
  struct Forecast {
    life::Generation looked_to = 0;
    bool is_final = false;
    std::optional<SettledState> settled_state;
    std::optional<analysis::Growth> growth;
  };

  void foresee(const Document& document);
  void survey(const Board& board, Look look, double rate);
  void label(const std::vector<Sighting>& sightings, QuietSpan quiet, const Board& board, const Camera& camera,
             double rate);

  std::size_t engine_bytes_;
  int run_id_ = -1;
  base::Ticks since_forecast_{0};
  double effort_ = 0;  // of the last forecast
  base::Job<Forecast> forecast_job_;
  Forecast forecast_;

  Look last_look_;
  base::Ticks until_next_look_{0};
  base::Job<Survey> survey_job_;
  int labeled_run_id_ = -1;

  Labels labels_;
  std::set<const Species*> found_;
};

}  // namespace vivarium::exhibit
