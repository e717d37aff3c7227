#include "check.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  vivarium::fuzz::FUZZ_TARGET({data, size});
  return 0;
}
