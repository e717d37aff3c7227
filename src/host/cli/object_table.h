// The objects that identify and census have found, as lines of text and as JSON.
#pragma once

#include "engine/analysis/objects.h"
#include "host/services/json.h"

namespace vivarium::cli {

// Without a line end. `more` goes between the count and the name.
std::string tally_line(const analysis::Tally& tally, std::string_view more = "");
services::Json tally_json(const analysis::Tally& tally);

}  // namespace vivarium::cli
