#include "check.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  vivarium::fuzz::try_input({data, size});
  return 0;
}
