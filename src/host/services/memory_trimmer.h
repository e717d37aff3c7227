// Gives back what a visitor made the program hold, each time that the tour takes over again.
#pragma once

#include "exhibit/app/exhibit.h"
#include "interface/render/renderer.h"

namespace vivarium::services {

class MemoryTrimmer {
 public:
  // Make it before any other thread.
  MemoryTrimmer();

  // Call after time has passed.
  void watch(const exhibit::Exhibit& exhibit, render::Renderer& renderer);

 private:
  bool due_ = false;
};

}  // namespace vivarium::services
