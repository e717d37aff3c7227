// WebAssembly has no pages to map: what is allocated is taken.
#include "engine/life/huge_pages.h"

namespace vivarium::life {

// Aligned for any item, as a mapped block is.
constexpr std::align_val_t cache_line{64};

void* allocate_large(std::size_t bytes) { return operator new(bytes, cache_line); }

void free_large(void* memory, std::size_t /*bytes*/) { operator delete(memory, cache_line); }

bool reserving_is_free() { return false; }

}  // namespace vivarium::life
