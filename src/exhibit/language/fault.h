// Something wrong in a file that a curator wrote.
#pragma once

#include <fmt/format.h>
#include <string>

namespace vivarium::exhibit {

struct Fault {
  int line = 0;
  std::string cause;
  std::string file;  // empty for the settings themselves

  // With its file and line. `path` is that of the settings.
  std::string described(std::string_view path) const {
    return fmt::format("{}, line {}: {}", file.empty() ? path : file, line, cause);
  }
};

}  // namespace vivarium::exhibit
