#include "exhibit/challenges/trial.h"

#include "exhibit/challenges/pace.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Seconds longest_run{7};
constexpr base::Ticks lingering_on_a_run{24};
constexpr base::Ticks lingering_on_a_guess{75};
constexpr base::Ticks celebration{150};

}  // namespace

Trial::Trial(std::shared_ptr<const Challenge> challenge)
    : challenge_(std::move(challenge)), stage_(*challenge_), attempt_(challenge_->first) {
  edit();
}

std::optional<bool> Trial::is_row_right(std::size_t row) const {
  if (standing_ == Standing::edit)
    return preview_ && row < preview_->rows.size() ? std::optional<bool>(preview_->rows[row]) : std::nullopt;
  const bool was_seen = verdict_ && row < verdict_->rows.size() && row < row_ + (has_ended() ? 1 : 0);
  return was_seen ? std::optional<bool>(verdict_->rows[row]) : std::nullopt;
}

bool Trial::is_the_given_solution() const {
  const Attempt& solution = challenge_->solution;
  return attempt_.cells == solution.cells &&
         ((challenge_->piece.empty() && challenge_->spots.empty()) || attempt_.piece == solution.piece) &&
         (challenge_->move != Challenge::Move::switches || attempt_.inputs == solution.inputs);
}

bool Trial::at_rest() const {
  return standing_ != Standing::running && age_ > celebration && simulation().at_rest() && !busy();
}

// With switches that work at once.
bool Trial::runs_freely() const {
  const bool needs_no_rest =
      challenge_->move == Challenge::Move::switches || challenge_->move == Challenge::Move::choose;
  return challenge_->is_machine() && (standing_ == Standing::solved || (standing_ == Standing::edit && needs_no_rest));
}

bool Trial::is_settled() const {
  if (runs_freely()) return switchboard_.is_settled(attempt_.inputs, *challenge_, simulation());
  return standing_ == Standing::edit || simulation().board().generation() >= challenge_->generations;
}

void Trial::stand(Standing standing) {
  if (std::exchange(standing_, standing) != standing) age_ = {};
  lens_.reset();
  if (!runs_freely()) return;
  switchboard_ = Switchboard(attempt_.inputs);
  stage_.simulation.speed.set_rate(challenge_->speed);
  stage_.simulation.start();
}

void Trial::edit() {
  judging_.cancel();
  stage_.show(attempt());
  stand(Standing::edit);
  if (!challenge_->previews || (challenge_->is_tapped() && attempt().cells.empty())) {
    previewing_.cancel();
    preview_.reset();
    return;
  }
  previewing_.start([challenge = challenge_, attempt = attempt()](const std::stop_token& stop) {
    return preview_of(*challenge, attempt, stop);
  });
}

void Trial::change(const Attempt& attempt) {
  const bool is_other = this->attempt() != attempt;
  if (is_other) {
    attempt_ = attempt;
    replayed_.reset();
  }
  if (standing_ != Standing::edit || (is_other && !runs_freely())) edit();
}

void Trial::switch_input(std::size_t index) {
  if (standing_ == Standing::running || index >= challenge_->switches.size()) return;
  attempt_.inputs ^= bit_of(index, challenge_->switches.size());
  if (!runs_freely()) edit();
}

void Trial::again() {
  if (standing_ == Standing::edit && age_ >= base::double_tap) {
    if (!std::exchange(replayed_, std::nullopt)) attempt_ = challenge_->first;
    stage_.draw_back();
    age_ = {};
  }
  edit();
}

// A double tap must neither skip a hint nor give the solution away.
void Trial::take_hint() {
  if (base::is_double_tap(since_hint_)) return;
  since_hint_ = {};
  const bool is_last = hints_taken_ >= challenge_->hints.size();
  hints_taken_ = std::min(hints_taken_ + 1, challenge_->hints.size() + 1);
  if (is_last) stage_.draw_back();
  change(is_last ? challenge_->solution : Attempt(attempt_));
}

void Trial::resume(const Attempt& attempt, std::size_t hints_taken) {
  hints_taken_ = std::min(hints_taken, challenge_->hints.size() + 1);
  Attempt fitting = challenge_->first;
  if (can_be_tapped(*challenge_, attempt.cells)) fitting.cells = attempt.cells;
  if (challenge_->move == Challenge::Move::place) fitting.piece = challenge_->places().nearest(attempt.piece);
  if (challenge_->move == Challenge::Move::choose) fitting.piece = challenge_->nearest_spot(attempt.piece);
  fitting.inputs = attempt.inputs % (Bits{1} << challenge_->switches.size());
  change(fitting);
}

void Trial::show_record(Figure cells) {
  replayed_ = Attempt{std::move(cells), challenge_->first.piece};
  edit();
}

void Trial::run() {
  if (second_tap_for_.count() > 0 && attempt() == challenge_->first) return;
  stage_.draw_back();
  previewing_.cancel();
  verdict_.reset();
  stand(Standing::running);
  row_ = 0;
  begin_row();
  judging_.start([challenge = challenge_, attempt = attempt()](const std::stop_token& stop) {
    return judge(*challenge, attempt, stop);
  });
}

void Trial::begin_row() {
  if (challenge_->goal == Challenge::Goal::table) attempt_.inputs = static_cast<Bits>(row_);
  stage_.show(attempt());
  row_age_ = lingered_ = {};
}

void Trial::follow_run() {
  Simulation& simulation = stage_.simulation;
  const std::size_t rows = std::max<std::size_t>(verdict_->rows.size(), 1);
  if (row_age_++ == base::Ticks(0)) simulation.start();
  simulation.waits_at = verdict_->length;
  simulation.speed.set_rate(pace_at(row_age_, challenge_->speed, verdict_->length, longest_run / rows));
  if (simulation.running() && simulation.board().generation() < verdict_->length) return;
  if (++lingered_ < (challenge_->move == Challenge::Move::guess ? lingering_on_a_guess : lingering_on_a_run)) return;
  if (row_ + 1 == rows || !verdict_->rows[row_]) {
    end_run();
    return;
  }
  ++row_;
  begin_row();
}

// What is solved goes on living. A wrong guess goes back a generation, to be explained.
void Trial::end_run() {
  Simulation& simulation = stage_.simulation;
  simulation.waits_at.reset();
  simulation.speed.set_rate(challenge_->speed);
  if (!verdict_->solves() || challenge_->move == Challenge::Move::guess) simulation.pause();
  stand(verdict_->solves() ? Standing::solved : Standing::failed);
  if (verdict_->mistake) stage_.show(attempt_);
  if (verdict_->flaw != Flaw::untouched) lens_ = verdict_->mistake;
}

life::Generation Trial::tick(base::WaitPolicy policy, Accessibility accessibility) {
  ++age_;
  if (second_tap_for_.count() > 0) --second_tap_for_;
  if (since_hint_ < base::double_tap) ++since_hint_;
  if (auto preview = previewing_.collect(policy)) preview_ = std::move(preview);
  if (auto verdict = judging_.collect(policy)) verdict_ = std::move(verdict);
  if (standing_ == Standing::running && verdict_) follow_run();
  if (runs_freely()) switchboard_.bring_about(attempt_.inputs, *challenge_, stage_.simulation);
  return stage_.tick(policy, accessibility);
}

}  // namespace vivarium::exhibit
