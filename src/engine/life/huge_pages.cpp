#include "engine/life/huge_pages.h"

#include <sys/mman.h>

#include "base/linux.h"

namespace vivarium::life {

// Large blocks are mapped directly, so that freeing one always gives its memory back.
void* allocate_large(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  // Not for the first page: a table that is reserved large but stays small should stay cheap.
  base::prefer_huge_pages(static_cast<char*>(memory) + huge_page, bytes - huge_page);
  return memory;
}

void free_large(void* memory, std::size_t bytes) { munmap(memory, bytes); }

bool reserving_is_free() { return true; }

}  // namespace vivarium::life
