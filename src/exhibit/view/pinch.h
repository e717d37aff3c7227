// The pointers that hold the board. One pans it, and more also zoom it as they spread.
#pragma once

#include <map>

#include "base/input.h"
#include "exhibit/view/camera.h"

namespace vivarium::exhibit {

class Pinch {
 public:
  // `from` is where the pointer was before.
  void follow(const base::Pointer& pointer, base::Point from, Camera& camera);
  void let_go(int pointer) { holds_.erase(pointer); }

 private:
  base::Point center() const;
  float spread() const;

  std::map<int, base::Point> holds_;
};

}  // namespace vivarium::exhibit
