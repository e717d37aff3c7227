// What the subcommands that take a pattern share: getting it, advancing it and saving it, as their options say.
#pragma once

#include <chrono>

#include "engine/formats/pattern_file.h"
#include "engine/life/soup.h"
#include "host/services/console.h"

namespace vivarium::services {

struct RunOptions {
  std::optional<std::string> file;
  std::optional<std::string> preset;
  std::optional<std::string> word;
  std::optional<double> density;
  life::SoupSymmetry symmetry = life::soup_symmetries.front();
  life::Generation generations = 0;
  std::optional<std::string> rule;
  std::optional<std::string> rules;  // a folder
  std::optional<life::Extent> grid;
  std::optional<std::string> edges;
  life::Tuning tuning;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> output;
  std::optional<std::string> populations;  // a CSV file, with a row for each generation
  bool json = false;
};

struct Batch {
  formats::Description about;
  std::unique_ptr<life::Universe> cells;
  std::uint64_t seed = 0;
  std::chrono::duration<double> stepping{0};
};

// With `--output -` or `--csv -`, that has gone to standard output, and nothing more should.
Batch carry_out(const RunOptions& options, Console console);

}  // namespace vivarium::services
