// Names a line of work, through all its edits and all its trips between Play and the lab.
#pragma once

#include <cstdint>
#include <random>

namespace vivarium::exhibit {

enum class DrawingId : std::uint64_t {};

// Not from the seed: two runs with the same seed must not write into each other's drawings.
inline DrawingId new_drawing_id() {
  std::random_device chance;
  return DrawingId{std::uniform_int_distribution<std::uint64_t>()(chance)};
}

}  // namespace vivarium::exhibit
