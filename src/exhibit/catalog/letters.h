// Words spelled in dots, with the letters of content/letters.toml.
#pragma once

#include <string>

#include "engine/analysis/figure.h"

namespace vivarium::exhibit {

// In capitals, each with its accents. None if it has what there is no letter for.
std::optional<std::vector<std::string>> letters_of(std::string_view text);
// The text in capitals. Throws if it has more than `most` letters, or none, or what there is no letter for.
std::string spellable(std::string_view text, std::size_t most);

struct Lettering {
  analysis::Figure dots;
  std::vector<std::size_t> letters;  // that each dot belongs to, counted without the spaces
};

// `text` must be spellable. A line breaks at a space, before it would have more than `per_line` letters.
Lettering spelled(std::string_view text, std::size_t per_line = 24);

}  // namespace vivarium::exhibit
