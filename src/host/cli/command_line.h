// From arguments to a subcommand, and from its outcome to an exit status.
#pragma once

#include "host/services/console.h"

namespace vivarium::cli {

// Gives the exit status: 0 done, 1 bad input or a failure, 2 bad usage. `arguments` leaves out the program's name.
int execute(std::vector<std::string> arguments, services::Console console);

}  // namespace vivarium::cli
