// A page has one thread, so its workers take turns in the time that frames leave over.
#pragma once

#include <chrono>

namespace vivarium::web {

// Shares about that much time among all that are under way. Gives whether any still is.
bool run_workers(std::chrono::milliseconds time);

}  // namespace vivarium::web
