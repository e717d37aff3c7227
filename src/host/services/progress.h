// Long work for the command line: done on another thread, while this one shows progress and listens for Ctrl+C.
#pragma once

#include <functional>
#include <stop_token>

#include "host/services/console.h"

namespace vivarium::services {

// `status` is asked for meanwhile, and shown on a terminal. Throws what `work` throws. After Ctrl+C, it throws unless
// `work` gives true, for having finished all the same.
void with_progress(Console console, const std::function<bool(const std::stop_token&)>& work,
                   const std::function<std::string()>& status);

}  // namespace vivarium::services
