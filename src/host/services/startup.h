// From the flags of the command line to what an exhibit starts with.
#pragma once

#include "exhibit/app/exhibit.h"
#include "host/services/console.h"
#include "host/services/settings_file.h"

namespace vivarium::services {

struct ExhibitOptions {
  std::optional<std::string> file;
  std::optional<exhibit::Mode> mode;
  std::optional<std::string> config;
  Overrides overrides;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> record;
  std::optional<std::string> state;
};

// For when no seed is given. Small enough to be typed, and to pass through any JSON reader.
std::uint64_t fresh_seed();
// Reads the settings, and FILE if there is one. The exhibit will write its log to `log`.
exhibit::Options exhibit_options(const ExhibitOptions& options, std::uint64_t seed, std::ostream& log);

}  // namespace vivarium::services
