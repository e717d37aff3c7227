// One version of a rule, or two, run in step from the same start and with the same luck, and counted.
#pragma once

#include "exhibit/invent/doubts.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class Experiment {
 public:
  static constexpr life::Surface surface{{80, 80}, life::Edges::walls};
  static constexpr life::Generation longest = 5000;
  static constexpr std::array<std::string_view, 2> side_names{"A", "B"};

  struct Side {
    explicit Side(Draft version);

    // The generation since which nothing can change.
    std::optional<life::Generation> ended_at() const;

    Draft draft;
    std::vector<std::optional<Doubt>> doubts;
    Board start;
    Simulation simulation;
    std::vector<std::vector<std::uint32_t>> counts;  // of each state, in each generation so far
  };

  // It starts over, unless only names and colors have changed. It goes on running, or stays paused, as before.
  void begin(std::span<const Draft> versions);
  void start_over();

  std::span<const std::unique_ptr<Side>> sides() const { return sides_; }
  life::Generation generation() const { return sides_.front()->counts.size() - 1; }
  bool running() const { return is_wanted_ && !has_ended(); }
  // Nothing can change any more, or it has run for as long as it may.
  bool has_ended() const;
  bool at_rest() const;

  // After the end, it starts over.
  void toggle_running();
  // On every side.
  void dab(life::Cell at);

  // Each side is looked at as if it lay where the first does.
  void place(base::Rect first_board, float scale);
  void tick(base::WaitPolicy policy, Accessibility accessibility);

  bool is_fast = false;

 private:
  void aim(Side& side) const;
  void keep_pace();

  std::vector<std::unique_ptr<Side>> sides_;
  bool is_wanted_ = true;
  Viewport viewport_;
};

// As CSV, with a row for each generation. `names` are those of the states.
std::string table_of(const Experiment& experiment, const std::vector<std::string>& names);

}  // namespace vivarium::exhibit
