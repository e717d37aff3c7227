// The card "Your last pattern": the lab's newest drawing, other than the one that is being worked on. Only a run that
// begins with a drawing has it, since the other cards would otherwise move under the visitor's hand.
#pragma once

#include "exhibit/catalog/presets.h"
#include "exhibit/keeping/drawings.h"

namespace vivarium::exhibit {

class LastPattern {
 public:
  const std::optional<Preset>& card() const { return card_; }
  bool busy() const { return job_.busy(); }

  // At the start. What cannot be read is passed over.
  void find_in(const Drawings& drawings);
  void update(const Drawings& drawings, const Document& in_lab, base::WaitPolicy policy);

 private:
  std::optional<Preset> card_;
  std::string name_;  // of its version
  base::Job<std::optional<Preset>> job_;
};

}  // namespace vivarium::exhibit
