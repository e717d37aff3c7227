// Where a subcommand writes, and how it fails.
#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace vivarium::services {

struct Console {
  std::ostream& out;
  std::ostream& err;
  bool is_terminal = false;  // `err` is, and so can show progress
};

// A command line that makes no sense, as opposed to input that is bad.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace vivarium::services
