#pragma once

namespace vivarium::exhibit {

struct Accessibility {
  bool reduced_motion = false;
  bool flash_guard = true;
};

}  // namespace vivarium::exhibit
