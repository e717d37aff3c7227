// The parts of a challenge's screen, each in a file of its own.
#pragma once

#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

using exhibit::Challenge;
using exhibit::Trial;

inline const Trial& trial_of(const Page& page) { return page.session.challenges.trial(); }

// The panel is beside the board in a wide window, and under it in a tall one.
struct ChallengeLayout {
  Rect panel;
  Rect board;
  float unit = 1;
};

void challenge_panel(const Page& page, const ChallengeLayout& layout);
// Figures, arrows and a machine's table. Their rows are cut off the top of `rest`.
void readouts(const Page& page, Rect& rest, float unit);
// What lies over the cells.
void board_marks(const Page& page, const ChallengeLayout& layout);

}  // namespace vivarium::screens
