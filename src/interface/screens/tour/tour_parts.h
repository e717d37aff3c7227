// The parts of the tour's screen, each in a file of its own.
#pragma once

#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

// The other languages by their own names, for a passer-by who cannot read the words, and a globe if some have no room.
// They are cut off the right of `row`, and leave it `least_left` at least.
void language_pills(const Page& page, Rect& row, float least_left, float unit = 1);

// The language that is shown under the visitor's own. Null if the tour has only one.
const Words* second_words(const Page& page);
// In both languages, if there are two.
std::string prompt_words(const Page& page);

void invitation(const Page& page, const exhibit::ScenePlayer& player);

// A title, and a sentence.
std::pair<std::string, std::string> rule_words(const Words& words, const exhibit::RuleSteps& steps);
// Points at the cell that is about to obey a rule, and counts its neighbors.
void rule_example(const Page& page, const exhibit::ScenePlayer& player);

}  // namespace vivarium::screens
