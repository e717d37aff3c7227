// The program's own links, which carry a pattern in their fragment. docs/web.md describes the format.
#pragma once

#include "engine/formats/pattern_file.h"

namespace vivarium::formats {

// `page` is the address of the web page, and may be empty. The link holds only the board: no name, author or comment.
// Throws if it would be too long. `parts` come before the cells, each with an & after it.
std::string share_link(std::string_view page, const Description& about, const life::Universe& cells,
                       std::string_view parts = {});

// Any text as the value of a link's part, and back. The second throws if it is damaged or too large.
std::string packed_for_link(std::string_view text);
std::string unpacked_from_link(std::string_view value);

// `value` is what follows "cells=". Throws if it is damaged, too large or from a later release.
PatternFile pattern_of_share(std::string_view value);

}  // namespace vivarium::formats
