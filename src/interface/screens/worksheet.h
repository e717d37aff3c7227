// Generations side by side, each on a grid of its own and with its number, for a class to study or to fill in.
#pragma once

#include "base/frame.h"
#include "exhibit/settings/settings.h"

namespace vivarium::screens {

struct Worksheet {
  std::vector<exhibit::Board> boards;
  bool on_paper = false;       // dark on white
  bool leaves_blanks = false;  // only the first shows its cells
};

// With no size, it is 1920 pixels wide and as high as it needs. Throws if the cells would be too small to count.
base::Frame picture_of(const Worksheet& sheet, std::optional<base::Size> size, const exhibit::Settings& settings,
                       base::TextMetrics& metrics);

}  // namespace vivarium::screens
