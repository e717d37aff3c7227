// What is kept of a run so that any generation of it can be had again: checkpoints to re-simulate from, and the
// population for a graph. Both are thinned as the run goes on, so its length costs time to seek but no more memory.
#pragma once

#include "exhibit/board/board.h"

namespace vivarium::exhibit {

class Timeline {
 public:
  struct Sample {
    life::Generation generation = 0;
    double population = 0;
  };

  // In order. The first and the last ever recorded are always among them.
  const std::vector<Sample>& samples() const { return samples_; }
  // The latest that is not after `generation`, or null.
  const Board* checkpoint_for(life::Generation generation) const;
  // The greatest population, unless a generation was skipped.
  std::optional<life::Population> peak() const { return is_gapless_ ? std::optional(peak_) : std::nullopt; }
  std::size_t bytes() const { return bytes_; }

  void record(const Board& board);
  void drop_twins();
  // Checkpoints stay closer together near `present`, where the next step back will need them.
  void thin(std::size_t budget, life::Generation present);

 private:
  std::vector<Sample> samples_;
  std::vector<Board> checkpoints_;
  std::size_t bytes_ = 0;
  life::Population peak_ = 0;
  bool is_gapless_ = true;
};

}  // namespace vivarium::exhibit
