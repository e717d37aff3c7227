// The file of solved challenges and records. docs/own-challenges.md describes it.
#pragma once

#include "exhibit/challenges/records.h"

namespace vivarium::exhibit {

// What it says of today is dropped unless it was written on `today`. Throws if it is damaged or from a later release.
Records records_in(std::string_view text, std::string_view today);
std::string record_text(const Records& records, std::string_view today);

}  // namespace vivarium::exhibit
