// JSON for other programs to read.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/life/space.h"

namespace vivarium::services {

// Its whole numbers have 128 bits, as a population does. Keys stay in the order that they are given.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, __uint128_t>;

inline Json json_of(life::Population population) { return static_cast<__uint128_t>(population); }

}  // namespace vivarium::services
