// A loop of a gun, a puffer or a rake: its engine from close by, once all that it left at first is out of sight.
#pragma once

#include "base/geometry.h"
#include "engine/analysis/repetition.h"
#include "exhibit/board/board.h"

namespace vivarium::exhibit {

struct EngineLoop {
  Board start;
  analysis::Repetition repetition;  // of what is in sight
  life::Box subject;
};

// For a picture of that size. It gives up after a few seconds' worth of work.
std::optional<EngineLoop> engine_loop_of(const Board& board, base::Size size, const std::stop_token& stop);

}  // namespace vivarium::exhibit
