// How one allowance of memory is shared out among all that a visitor can make the program hold.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/error.h"

namespace vivarium::exhibit {

struct MemoryBudget {
  std::size_t total = static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{6} << 30U, SIZE_MAX));

  // The open plane has two engines, and a twin has two more.
  std::size_t engine(bool has_twin) const { return std::min(total / (has_twin ? 12 : 6), std::size_t{4095} << 20U); }
  // With its twin. There are also the run's start, and a change takes some four times as much while it is made.
  std::size_t board() const { return total / 16; }
  std::size_t history() const { return total / 24; }
  std::size_t rewind() const { return total / 16; }
  // Each of the stamp and the clipboard.
  std::size_t stamp() const { return total / 10; }

  base::Error refusal() const { return base::Error("over_budget", {{"size", base::size_text(total)}}); }
  void check(std::size_t bytes, std::size_t share) const {
    if (bytes > share) throw refusal();
  }
};

}  // namespace vivarium::exhibit
