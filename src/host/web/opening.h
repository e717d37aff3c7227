// What the page's link asks to be opened. docs/web.md lists its parts.
#pragma once

#include "exhibit/app/commands.h"

namespace vivarium::web {

struct Opening {
  std::optional<std::string> language;
  std::vector<exhibit::Command> commands;
};

// Changes `options` as the link says, and gives what is then to be asked for. A part that is wrong gets a notice.
Opening follow_link(exhibit::Options& options);

}  // namespace vivarium::web
