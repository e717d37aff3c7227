#include "host/services/memory_trimmer.h"

#include "base/linux.h"

namespace vivarium::services {

MemoryTrimmer::MemoryTrimmer() { base::use_one_heap(); }

// The caches are bounded, but their entries lie scattered among freed memory, and keep its pages from going back.
void MemoryTrimmer::watch(const exhibit::Exhibit& exhibit, render::Renderer& renderer) {
  const bool touring = exhibit.navigator.screen() == exhibit::Screen::tour && !exhibit.navigator.leaving();
  if (!std::exchange(due_, !touring) || !touring) return;
  renderer.forget_text();
  base::give_back_free_memory();
}

}  // namespace vivarium::services
