#include "exhibit/challenges/challenges.h"

namespace vivarium::exhibit {

std::shared_ptr<const Challenge> Challenges::next_in(const ChallengeList& all) const {
  ChallengeList order = all;
  const auto last = is_begun_ ? std::ranges::find(order, trial().challenge().id, &Challenge::id) : order.end();
  if (last != order.end()) std::ranges::rotate(order, last);
  const auto next = std::ranges::find_if(order, [&](const auto& challenge) { return !has_solved(*challenge); });
  return next == order.end() ? nullptr : *next;
}

void Challenges::remember(const Records& records) {
  for (const auto& [id, entry] : records.solved) {
    solved_.insert(id);
    counted_.insert(id);
  }
}

void Challenges::note_hints() {
  if (open_ && trial().has_shown_the_solution()) shown_.insert(trial().challenge().id);
}

void Challenges::open(const std::shared_ptr<const Challenge>& challenge) {
  opened_.insert(challenge->id);
  is_begun_ = true;
  note_hints();
  if (!open_ || &trial().challenge() != challenge.get()) {
    open_ = std::make_unique<Open>(challenge);
  } else if (trial().standing() != Trial::Standing::edit) {
    trial().again();
  }
}

void Challenges::start_afresh(Records& records) {
  set_aside_ = std::exchange(records, {});
  if (open_) open_ = std::make_unique<Open>(open_->challenge);
  is_begun_ = false;
  for (auto* ids : {&solved_, &shown_, &counted_}) ids->clear();
}

void Challenges::take_back(Records& records) {
  records.add_solved(set_aside_);
  remember(records);
}

// A visitor counts once for each challenge. A solution that a hint has shown adds no solver and sets no record.
life::Generation Challenges::tick(base::WaitPolicy policy, Accessibility accessibility, Records& records) {
  const bool was_running = trial().standing() == Trial::Standing::running;
  const life::Generation dropped = trial().tick(policy, accessibility);
  if (!was_running) return dropped;
  broken_record_.reset();
  if (trial().standing() != Trial::Standing::solved || trial().is_replay()) return dropped;
  const Challenge& challenge = trial().challenge();
  note_hints();
  const bool is_own = !shown_.contains(challenge.id) || !trial().is_the_given_solution();
  solved_.insert(challenge.id);
  records.solved[challenge.id].solvers_today += is_own && counted_.insert(challenge.id).second ? 1 : 0;
  if (const auto score = trial().verdict()->score; score && is_own)
    broken_record_ = records.enter(challenge, {*score, trial().attempt().cells});
  return dropped;
}

}  // namespace vivarium::exhibit
