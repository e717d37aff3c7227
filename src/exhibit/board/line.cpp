#include "exhibit/board/line.h"

#include <cmath>

namespace vivarium::exhibit {

std::vector<life::Cell> line(life::Cell from, life::Cell to) {
  const life::Cell way{to.x - from.x, to.y - from.y};
  const life::Coord steps = std::max(std::abs(way.x), std::abs(way.y));
  std::vector<life::Cell> cells{from};
  for (life::Coord step = 1; step <= steps; ++step) {
    const double share = static_cast<double>(step) / static_cast<double>(steps);
    cells.push_back({from.x + std::llround(static_cast<double>(way.x) * share),
                     from.y + std::llround(static_cast<double>(way.y) * share)});
  }
  return cells;
}

}  // namespace vivarium::exhibit
