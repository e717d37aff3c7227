// What the subcommands that take a pattern share: getting it, advancing it and saving it, as their options say.
#pragma once

#include "host/cli/commands.h"

namespace vivarium::cli {

struct Batch {
  formats::Description about;
  std::unique_ptr<life::Universe> cells;
  std::uint64_t seed = 0;
  std::chrono::duration<double> stepping{0};
};

// With `--output -`, the pattern has gone to standard output, and nothing more should.
Batch carry_out(const RunOptions& options, Console console);

}  // namespace vivarium::cli
