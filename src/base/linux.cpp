#include "base/linux.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace vivarium::base {

void prefer_huge_pages(void* memory, std::size_t bytes) { madvise(memory, bytes, MADV_HUGEPAGE); }
void use_one_heap() { static_cast<void>(mallopt(M_ARENA_MAX, 1)); }
void give_back_free_memory() { static_cast<void>(malloc_trim(0)); }

std::size_t resident_bytes() {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::size_t peak_resident_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) << 10U;
}

std::FILE* open_file_in_memory() { return fdopen(memfd_create("vivarium", MFD_CLOEXEC), "w+"); }

std::array<std::FILE*, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return {};
  return {fdopen(ends[0], "r"), fdopen(ends[1], "w")};
}

}  // namespace vivarium::base
