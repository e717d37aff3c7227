// A visitor's way through the challenges: which is open, and which are solved.
#pragma once

#include <set>

#include "exhibit/challenges/records.h"
#include "exhibit/challenges/trial_input.h"

namespace vivarium::exhibit {

class Challenges {
 public:
  bool has_trial() const { return open_ != nullptr; }
  // The last that was opened. There must have been one.
  Trial& trial() { return open_->trial; }
  const Trial& trial() const { return open_->trial; }
  TrialInput& input() { return open_->input; }
  const TrialInput& input() const { return open_->input; }

  bool has_solved(const Challenge& challenge) const { return solved_.contains(challenge.id); }
  // Their ids.
  const std::set<std::string>& opened() const { return opened_; }
  const std::set<std::string>& solved() const { return solved_; }
  // The first that is unsolved after the last one opened, going round. Null if all are solved.
  std::shared_ptr<const Challenge> next_in(const ChallengeList& all) const;
  // If the verdict on show has broken one.
  std::optional<Best> broken_record() const { return broken_record_; }

  // A desk's visitor is the same as last time.
  void remember(const Records& records);
  // For the next class: nothing is solved, until that is taken back.
  void start_afresh(Records& records);
  void take_back(Records& records);
  // One that is still open goes on from its attempt.
  void open(const std::shared_ptr<const Challenge>& challenge);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility, Records& records);

 private:
  struct Open {
    explicit Open(std::shared_ptr<const Challenge> challenge) : challenge(std::move(challenge)) {}

    std::shared_ptr<const Challenge> challenge;
    Trial trial{challenge};
    TrialInput input{trial};
  };

  void note_hints();

  std::unique_ptr<Open> open_;
  bool is_begun_ = false;
  std::set<std::string> opened_;
  std::set<std::string> solved_;
  std::set<std::string> shown_;    // whose solution a hint has given away
  std::set<std::string> counted_;  // among whose solvers this visitor is
  std::optional<Best> broken_record_;
  Records set_aside_;
};

}  // namespace vivarium::exhibit
