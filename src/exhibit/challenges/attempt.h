// What a visitor's attempt makes of a challenge's board.
#pragma once

#include "exhibit/board/board.h"
#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

Board start_board(const Challenge& challenge, const Attempt& attempt);

// Whether a visitor could have made it by tapping.
bool can_be_tapped(const Challenge& challenge, const Figure& cells);

// A tap on one of the attempt's cells takes it back, and a single cell moves to where the next tap is.
enum class TapResult : std::uint8_t { done, outside, taken, empty, none_left, fixed };
TapResult tap(const Challenge& challenge, Attempt& attempt, life::Cell cell);

}  // namespace vivarium::exhibit
