// What the page's link asks to be opened. docs/web.md lists its parts.
#pragma once

#include "exhibit/app/actions.h"

namespace vivarium::web {

// Changes `options` as the link says, and gives what is then to be asked for. A part that is wrong gets a notice.
std::vector<exhibit::Command> follow_link(exhibit::Options& options);

}  // namespace vivarium::web
