// Words spelled in cells, with the letters of content/letters.toml.
#pragma once

#include <string>

#include "engine/analysis/figure.h"

namespace vivarium::exhibit {

// The text without letter case or accents. Throws if it is too long, or has what there is no letter for.
std::string spellable(std::string_view text);
// `text` must be spellable. The top left corner is at the origin.
analysis::Figure spelled(std::string_view text);

}  // namespace vivarium::exhibit
