#include <unistd.h>

#include <iostream>

#include "host/cli/command_line.h"

int main(int argc, char** argv) {
  return vivarium::cli::execute({argv + std::min(argc, 1), argv + argc},
                                {std::cout, std::cerr, isatty(STDERR_FILENO) == 1});
}
