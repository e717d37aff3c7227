// What the words around a pattern say that bears on it.
#pragma once

#include "engine/formats/pattern_file.h"

namespace vivarium::formats {

// Warns of another rule in the text, if the pattern gives none, and of a script that would place more cells. Words may
// be about something else too, so they change nothing.
void warn_of_mentions(std::string_view text, PatternFile& file);

}  // namespace vivarium::formats
