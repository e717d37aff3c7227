// The words and swatches for a rule's states.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// The name that the rule picker has for it, or else its notation.
std::string rule_title(const Words& words, const life::Rule& rule);
// As within a sentence.
std::string state_name(const Words& words, const life::Rule& rule, life::State state);
// The same at the start of a line.
std::string state_title(const Words& words, const life::Rule& rule, life::State state);
// Such as "2 or 3", where a cell has `most` neighbors.
std::string counts_text(const Words& words, const life::Clause& clause, int most);
std::string chance_text(const Words& words, double chance);

// Each state's, with the empty one's first.
std::vector<ui::Color> swatch_colors(const life::Rule& rule, const ui::Palette& palette);
void swatch(ui::Canvas& canvas, Rect area, ui::Color color);

}  // namespace vivarium::screens
