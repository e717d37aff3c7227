// An RLE's header, "x = 3, y = 3, rule = B3/S23", which people also put after words and before cells on one line.
#pragma once

#include <optional>

#include "engine/formats/pattern_file.h"

namespace vivarium::formats {

struct RleHeader {
  life::Extent size;
  std::optional<std::string_view> rule;
  std::string_view cells;  // that follow on its line
  Warnings warnings;
};

// Whether the line starts with one, sound or not.
bool is_rle_header(std::string_view line);
// The line from its header on, wherever that is. Empty if it has none.
std::string_view from_rle_header(std::string_view line);
// Throws for a damaged one.
RleHeader read_rle_header(std::string_view line);

}  // namespace vivarium::formats
