#include "host/services/memory_trimmer.h"

#include <malloc.h>

namespace vivarium::services {

// One heap for all threads, since the end of any other is not given back.
MemoryTrimmer::MemoryTrimmer() { static_cast<void>(mallopt(M_ARENA_MAX, 1)); }

// The caches are bounded, but their entries lie scattered among freed memory, and keep its pages from going back.
void MemoryTrimmer::watch(const exhibit::Exhibit& exhibit, render::Renderer& renderer) {
  const bool touring = exhibit.navigator.screen() == exhibit::Screen::tour && !exhibit.navigator.leaving();
  if (!std::exchange(due_, !touring) || !touring) return;
  renderer.forget_text();
  static_cast<void>(malloc_trim(0));
}

}  // namespace vivarium::services
