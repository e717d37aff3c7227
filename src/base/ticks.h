#pragma once

#include <chrono>
#include <cstdint>

namespace vivarium::base {

// The exhibit's only unit of time.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;
using Seconds = std::chrono::duration<float>;

}  // namespace vivarium::base
