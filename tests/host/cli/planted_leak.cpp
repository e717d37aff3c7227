// Loaded into the program with LD_PRELOAD, this loses memory each time that the program tries to give some back.
#include <malloc.h>

#include <vector>

extern "C" int malloc_trim(std::size_t /*pad*/) noexcept {
  static std::vector<std::vector<char>> lost;
  lost.emplace_back(std::size_t{24} << 20U, 'x');
  return 0;
}
