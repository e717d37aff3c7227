#include "engine/analysis/apgcode.h"

#include <utility>

namespace vivarium::analysis {
namespace {

using life::Cell;
using life::Coord;

constexpr std::string_view wechsler_digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr Coord strip_rows = 5;

void append_zeros(std::string& code, Coord count) {
  constexpr std::array<std::string_view, 4> few{"", "0", "w", "x"};
  constexpr Coord most = std::ssize(few) + std::ssize(wechsler_digits) - 1;
  for (; count >= std::ssize(few); count -= std::min(count, most))
    code += {'y', wechsler_digits[static_cast<std::size_t>(std::min(count, most)) - few.size()]};
  code += few.at(static_cast<std::size_t>(count));
}

std::string wechsler(Figure cells) {
  const auto column = [](Cell cell) { return std::pair{cell.y / strip_rows, cell.x}; };
  std::ranges::sort(cells, {}, column);
  std::string code;
  Coord strip = 0;
  Coord x = 0;
  for (auto cell = cells.begin(); cell != cells.end();) {
    const auto here = column(*cell);
    for (; strip < here.first; ++strip, x = 0) code += 'z';
    append_zeros(code, here.second - x);
    std::size_t digit = 0;
    for (; cell != cells.end() && column(*cell) == here; ++cell) digit |= std::size_t{1} << (cell->y % strip_rows);
    code += wechsler_digits[digit];
    x = here.second + 1;
  }
  return code;
}

}  // namespace

std::string best_wechsler(const Figure& figure, const life::Rule& rule, std::string best) {
  for (life::Symmetry way = 0; way < life::symmetry_count; ++way) {
    if (!rule.living().has_symmetry(way)) continue;
    Figure turned = figure;
    for (Cell& cell : turned) cell = life::turned(cell, way);
    std::ranges::sort(turned, reading_order);
    std::string code = wechsler(at_origin(turned));
    if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best))
      best = std::move(code);
  }
  return best;
}

}  // namespace vivarium::analysis
