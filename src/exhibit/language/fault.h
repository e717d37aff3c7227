// Something wrong in a file that a curator wrote.
#pragma once

#include <string>

namespace vivarium::exhibit {

struct Fault {
  int line = 0;
  std::string cause;
  std::string file;  // empty for the settings themselves
};

}  // namespace vivarium::exhibit
