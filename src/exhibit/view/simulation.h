// A document that runs and is looked at: all that the lab, the title, a tour scene and a film have in common.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "base/error.h"
#include "exhibit/board/document.h"
#include "exhibit/board/runner.h"
#include "exhibit/board/speed.h"
#include "exhibit/view/accessibility.h"
#include "exhibit/view/afterglow.h"
#include "exhibit/view/camera.h"

namespace vivarium::exhibit {

// A way to a generation.
struct Jump {
  life::Generation from = 0;
  life::Generation to = 0;
  life::Generation reached = 0;
};

class Simulation {
 public:
  struct Options {
    // For a film: no generation is dropped, it runs on when the cells have died, and no picture depends on where the
    // camera has been.
    bool exact = false;
    bool is_drawn_on = false;  // while it runs, so no job may be stepping it
    MemoryBudget budget;
    std::stop_token stop;                                  // ends any stepping
    std::function<void(Board&)> after_step;                // may add to each new generation, before it is shown
    std::function<void(const Document&)> on_jump;          // hears of the document that going to a generation leaves
    std::function<void(const base::Message&)> on_failure;  // hears why a run had to pause
  };

  Simulation(Document document, Options options);

  const Document& document() const { return document_; }
  const Board& board() const { return document_.board(); }
  // The cells in sight, as of the last tick, change or refresh().
  const Afterglow& afterglow() const { return afterglow_; }

  bool running() const { return running_; }
  // Generations a second, which is 0 while paused.
  double rate() const { return running_ ? speed.rate() : 0; }
  bool can_advance() const {
    return (board().has_life() || board().rule().traits().needs_grid || options_.exact) &&
           board().generation() < life::max_generation;
  }
  bool busy() const { return runner_.busy(); }
  bool at_rest() const;
  // The board's generation, or the one that is being sought.
  life::Generation position() const { return goal_ == Goal::seek ? work_.to : board().generation(); }
  // The one under way. A step of a run counts too, once it has taken long.
  std::optional<Jump> jump() const;

  void start();
  void pause();
  void toggle_running() { running() ? pause() : start(); }
  void step();
  // It must not be before the document's start.
  void go_to(life::Generation generation) { travel(generation, Goal::jump); }
  // Within the timeline. Unlike going there, it leaves the camera alone.
  void seek(life::Generation generation);

  // Pauses, lets `change` at the document, and brings the view up to date.
  void change(const std::function<void(Document&)>& change);
  // It shows after the next refresh(). No stepping may be under way.
  void set_cell(life::Cell cell, life::State state);
  void set_cells(std::span<const StateCell> cells);
  // As Afterglow::set_colors, from the next change on.
  void set_colors(std::vector<base::Color> colors) { afterglow_.set_colors(std::move(colors)); }
  // Shows these cells as held under a finger, in place of the last such. The board knows nothing of them.
  void hold(std::vector<life::Cell> cells) {
    refresh();
    afterglow_.hold(std::move(cells));
  }
  // Brings the afterglow up to date with the camera and with cells that were set.
  void refresh();

  // Takes in finished stepping, with no time passing.
  void collect(base::WaitPolicy policy);
  // Gives the generations that were dropped.
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

  Speed speed;
  Camera camera;
  life::Generation stride = 1;               // generations in a step; a run takes as many steps as its speed says
  std::optional<life::Generation> waits_at;  // a run goes no further, though it does not pause
  bool holds_camera = false;                 // it does not keep up with the cells, as while somebody draws

 private:
  enum class Goal : std::uint8_t { run, jump, seek };

  life::Box subject() const;
  life::Generation accrue();
  void animate(Accessibility accessibility);
  void travel(life::Generation generation, Goal goal);
  void advance();
  void run(const Board& from, life::Generation generations);
  void take_result(const std::function<std::optional<Runner::Result>()>& fetch);
  void land(Runner::Result result);

  Document document_;
  Options options_;
  Runner runner_;
  bool running_ = false;
  life::Generation owed_ = 0;  // due, but waiting for the runner
  Jump work_;                  // what the runner was given last
  Goal goal_ = Goal::run;
  base::Ticks since_run_{0};  // since the runner was last given work
  Afterglow afterglow_;
  life::Box unseen_edits_;
  int followed_run_id_ = -1;  // of the run that the camera last kept up with
};

}  // namespace vivarium::exhibit
