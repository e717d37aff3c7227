// The file of solved challenges and records. docs/own-challenges.md describes it.
#pragma once

#include <filesystem>

#include "exhibit/challenges/records.h"

namespace vivarium::services {

// What it says of today is dropped unless it was written on `today`. Throws if it is damaged or from a later release.
exhibit::Records records_in(std::string_view text, std::string_view today);
std::string record_text(const exhibit::Records& records, std::string_view today);

// By the machine's clock, such as "2026-03-01".
std::string local_date();

}  // namespace vivarium::services
