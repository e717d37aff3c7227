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

std::string best_wechsler(const Figure& figure, std::string best) {
  const life::Box box = bounds_of(figure);
  for (unsigned way = 0; way < 8; ++way) {
    Figure turned = figure;
    for (Cell& cell : turned) {
      cell = {(way & 1U) != 0 ? box.right() - 1 - cell.x : cell.x - box.x,
              (way & 2U) != 0 ? box.bottom() - 1 - cell.y : cell.y - box.y};
      if ((way & 4U) != 0) std::swap(cell.x, cell.y);
    }
    std::string code = wechsler(std::move(turned));
    if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best))
      best = std::move(code);
  }
  return best;
}

Figure figure_of(std::string_view apgcode) {
  Figure figure;
  Cell at;
  bool counts_zeros = false;
  for (const char letter : apgcode.substr(apgcode.find('_') + 1)) {
    const auto digit = static_cast<Coord>(wechsler_digits.find(letter));
    if (std::exchange(counts_zeros, false)) {
      at.x += digit;
    } else if (letter == 'z') {
      at = {0, at.y + strip_rows};
    } else if (letter >= 'w') {
      at.x += 2 + letter - 'w';
      counts_zeros = letter == 'y';
    } else {
      for (Coord row = 0; row < strip_rows; ++row) {
        if ((digit >> row & 1) != 0) figure.push_back({at.x, at.y + row});
      }
      ++at.x;
    }
  }
  std::ranges::sort(figure, reading_order);
  return figure;
}

}  // namespace vivarium::analysis
