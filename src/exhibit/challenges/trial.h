// One challenge under way: the attempt is made, run, judged, and given back to adjust.
#pragma once

#include "base/input.h"
#include "exhibit/challenges/attempt.h"
#include "exhibit/challenges/judge.h"
#include "exhibit/challenges/machine.h"
#include "exhibit/challenges/preview.h"
#include "exhibit/challenges/stage.h"

namespace vivarium::exhibit {

class Trial {
 public:
  enum class Standing : std::uint8_t { edit, running, solved, failed };
  static constexpr std::array<std::string_view, 4> standing_names{"edit", "running", "solved", "failed"};

  explicit Trial(std::shared_ptr<const Challenge> challenge);

  const Challenge& challenge() const { return *challenge_; }
  const Simulation& simulation() const { return stage_.simulation; }
  Standing standing() const { return standing_; }
  // Since the standing last changed.
  base::Ticks age() const { return age_; }
  // The one on the board: the visitor's, or a record's.
  const Attempt& attempt() const { return replayed_ ? *replayed_ : attempt_; }
  const Attempt& own_attempt() const { return attempt_; }
  bool is_replay() const { return replayed_.has_value(); }
  std::size_t cells_left() const { return challenge_->most_cells - attempt().cells.size(); }
  // Null until the run has ended.
  const Verdict* verdict() const { return has_ended() ? &*verdict_ : nullptr; }
  // Whether that row of a table comes out right, if it has been seen or previewed.
  std::optional<bool> is_row_right(std::size_t row) const;
  // Null unless the attempt is being made.
  const Preview* preview() const { return standing_ == Standing::edit && preview_ ? &*preview_ : nullptr; }
  // The cell of a wrong guess that is being explained.
  std::optional<life::Cell> lens() const { return lens_; }
  // One more than the challenge has, once the solution has been shown.
  std::size_t hints_taken() const { return hints_taken_; }
  bool has_shown_the_solution() const { return hints_taken_ > challenge_->hints.size(); }
  // Whether the attempt is the very one that the last hint shows.
  bool is_the_given_solution() const;
  bool busy() const { return judging_.busy() || previewing_.busy() || simulation().busy(); }
  bool at_rest() const;
  // Whether a machine has had the time to answer its switches.
  bool is_settled() const;

  // These change the attempt. After a failure, they give it back first.
  void change(const Attempt& attempt);
  void switch_input(std::size_t index);
  void aim_lens(life::Cell cell) { lens_ = cell; }
  void run();
  // Holds a record's cells still, in place of the visitor's own.
  void show_record(Figure cells);
  // After a run, gives back what was run. Before one, goes back from a record, or else starts afresh.
  void again();
  void take_hint();
  // It was opened by a button in the place of Try it, so a second tap on that must not run it.
  void expect_second_tap() { second_tap_for_ = base::double_tap; }
  // Goes on from an earlier visit. What could not have been made is left out.
  void resume(const Attempt& attempt, std::size_t hints_taken);

  Stage& stage() { return stage_; }
  const Stage& stage() const { return stage_; }
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  bool has_ended() const { return standing_ == Standing::solved || standing_ == Standing::failed; }
  bool runs_freely() const;
  void stand(Standing standing);
  void edit();

  void begin_row();
  void follow_run();
  void end_run();

  std::shared_ptr<const Challenge> challenge_;
  Stage stage_;
  Attempt attempt_;
  std::optional<Attempt> replayed_;
  Standing standing_ = Standing::edit;
  base::Ticks age_{0};
  base::Ticks second_tap_for_{0};
  base::Ticks since_hint_ = base::double_tap;
  std::size_t hints_taken_ = 0;
  std::optional<life::Cell> lens_;
  Switchboard switchboard_;

  base::Job<Preview> previewing_;
  std::optional<Preview> preview_;
  base::Job<Verdict> judging_;
  std::optional<Verdict> verdict_;
  std::size_t row_ = 0;
  base::Ticks row_age_{0};
  base::Ticks lingered_{0};  // at the end of the row
};

}  // namespace vivarium::exhibit
