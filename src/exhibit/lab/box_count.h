// Counts the live cells in a box of the board, off the frame's path.
#pragma once

#include "base/job.h"
#include "exhibit/board/document.h"

namespace vivarium::exhibit {

class BoxCount {
 public:
  // Nothing until the box has first been counted, or if it has too many cells to go through.
  std::optional<life::Population> population(life::Box box) const { return box == counted_ ? count_ : std::nullopt; }
  bool at_rest() const { return !job_.busy(); }

  void tick(const Document& document, life::Box box, base::WaitPolicy policy);

 private:
  struct Question {
    int run_id = -1;
    life::Generation generation = 0;
    life::Box box;

    bool operator==(const Question&) const = default;
  };

  Question asked_;
  base::Job<std::optional<life::Population>> job_;
  life::Box counted_;
  std::optional<life::Population> count_;
};

}  // namespace vivarium::exhibit
