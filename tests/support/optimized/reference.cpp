#include "support/optimized/reference.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>

namespace vivarium::life {

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << '(' << cell.x << ", " << cell.y << ')'; }

std::ostream& operator<<(std::ostream& out, Box box) {
  return out << box.width << 'x' << box.height << " at " << Cell{box.x, box.y};
}

std::ostream& operator<<(std::ostream& out, const Pattern& pattern) {
  return out << tests::each_cell(pattern).size() << " cells within " << pattern.bounds();
}

}  // namespace vivarium::life

namespace vivarium::tests {

using life::Coord;

namespace {

// One byte a cell, with a rim that is dead or a copy of the opposite side.
struct Field {
  life::Extent size;
  std::vector<char> cells = std::vector<char>(static_cast<std::size_t>((size.width + 2) * (size.height + 2)));

  char* at(Coord x, Coord y) { return cells.data() + (y + 1) * (size.width + 2) + x + 1; }

  void wrap() {
    for (Coord y = 0; y < size.height; ++y) {
      *at(-1, y) = *at(size.width - 1, y);
      *at(size.width, y) = *at(0, y);
    }
    std::copy_n(at(-1, size.height - 1), size.width + 2, at(-1, -1));
    std::copy_n(at(-1, 0), size.width + 2, at(-1, size.height));
  }

  Field next(const life::BlockRule& rule) {
    Field result{size};
    const Coord down = size.width + 2;
    for (Coord y = 0; y < size.height; ++y) {
      const char* c = at(0, y);
      char* to = result.at(0, y);
      for (Coord x = 0; x < size.width; ++x, ++c) {
        life::Block block = 0;
        for (const char* row : {c - down, c, c + down})
          block = 8 * block + static_cast<unsigned>(4 * row[-1] + 2 * row[0] + row[1]);
        to[x] = static_cast<char>(rule.lives(block));
      }
    }
    return result;
  }
};

}  // namespace

life::Pattern reference_step(const life::Pattern& cells, life::Surface surface, const life::Rule& rule,
                             int generations) {
  constexpr int stride = 16;  // most patterns grow far more slowly than they could, so their room is found anew
  if (surface.is_open() && generations > stride)
    return reference_step(reference_step(cells, surface, rule, stride), surface, rule, generations - stride);
  const life::Box box = surface.is_open() ? cells.bounds().grown(generations + 1) : surface.box();
  Field now{box.size()};
  for (const life::Cell cell : each_cell(cells)) *now.at(cell.x - box.x, cell.y - box.y) = 1;
  for (; generations > 0; --generations) {
    if (surface.edges == life::Edges::wrap) now.wrap();
    now = now.next(rule.living());
  }

  life::Pattern result;
  for (Coord y = 0; y < box.height; ++y) {
    for (Coord x = 0; x < box.width; ++x) {
      if (*now.at(x, y) != 0) result.append({box.x + x, box.y + y, 1});
    }
  }
  return result;
}

std::vector<std::uint8_t> reference_read(const life::Pattern& cells, life::BlockArea window) {
  const auto [blocks, level] = window;
  std::vector<double> counts(window.area());
  for (const life::Cell cell : each_cell(cells)) {
    const life::Cell block{cell.x >> level, cell.y >> level};
    if (blocks.contains(block))
      ++counts[static_cast<std::size_t>((block.y - blocks.y) * blocks.width + block.x - blocks.x)];
  }
  std::vector<std::uint8_t> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](double count) {
    return static_cast<std::uint8_t>(std::ceil(std::ldexp(count * 255, -2 * window.level)));
  });
  return shares;
}

std::vector<life::Cell> each_cell(const life::Pattern& pattern) {
  std::vector<life::Cell> cells;
  for (const life::Run run : pattern.runs()) {
    for (Coord x = run.x; x < run.x + run.length; ++x) cells.push_back({x, run.y});
  }
  return cells;
}

life::Pattern pattern_of(std::vector<life::Cell> cells) {
  std::ranges::sort(cells, {}, [](life::Cell cell) { return std::pair{cell.y, cell.x}; });
  life::Pattern pattern;
  for (const life::Cell cell : cells) pattern.append({cell.x, cell.y, 1});
  return pattern;
}

life::Pattern shifted(life::Pattern pattern, life::Cell by) {
  pattern.shift(by);
  return pattern;
}

life::Pattern shape_of(const life::Pattern& pattern) {
  return shifted(pattern, {-pattern.bounds().x, -pattern.bounds().y});
}

void for_instruction_sets(const std::function<void()>& test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    SCOPED_TRACE(hwy::TargetName(target));
    EXPECT_EQ(life::instruction_set(), hwy::TargetName(target));
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace vivarium::tests
