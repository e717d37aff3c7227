#pragma once

#include <functional>
#include <string_view>

namespace vivarium::base {

// Takes one line of English, for a technician.
using Log = std::function<void(std::string_view line)>;

}  // namespace vivarium::base
