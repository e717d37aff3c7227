// Simulates everything that content/catalog.toml claims.
#include "exhibit/catalog/presets.h"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "exhibit/board/board_sizes.h"
#include "exhibit/board/document.h"
#include "exhibit/catalog/catalog.h"
#include "exhibit/language/english.h"
#include "support/optimized/reference.h"

namespace vivarium::tests {
namespace {

using exhibit::Board;
using exhibit::Preset;
using life::Generation;

void expect_period(const Preset& preset, Board board) {
  const life::Pattern start = cells_of(board.cells());
  for (Generation generation = 1; generation < preset.period; ++generation) {
    board = board.advanced(1);
    EXPECT_NE(shape_of(cells_of(board.cells())), shape_of(start)) << "it repeats after only " << generation;
  }
  EXPECT_EQ(cells_of(board.advanced(1).cells()), shifted(start, preset.travel));
}

// A gun or a puffer: its own cells come back while the population grows.
void expect_to_produce(const Preset& preset, Board board) {
  life::Pattern engine = cells_of(board.cells());
  const life::Population first = board.population();
  for (int round = 0; round < 3; ++round) {
    board = board.advanced(preset.period);
    engine.shift(preset.travel);
    EXPECT_TRUE(std::ranges::all_of(each_cell(engine), [&](life::Cell cell) { return board.is_alive(cell); }));
  }
  EXPECT_GT(board.population(), first);
}

// It has settled from the first generation after which the population repeats.
void expect_lifespan(const Preset& preset, const Board& board) {
  constexpr std::size_t cycle = 12;
  const auto engine = board.advanced(preset.lifespan - 1).cells().snapshot();
  std::vector<life::Population> populations;
  for (; populations.size() < 20 * cycle; engine->step(1, {})) populations.push_back(engine->population());
  EXPECT_NE(populations[0], populations[cycle]) << "it settles sooner";
  EXPECT_TRUE(std::equal(populations.begin() + 1 + cycle, populations.end(), populations.begin() + 1));
  EXPECT_EQ(board.advanced(preset.lifespan + 1'000'000 * cycle).population(), populations[1]);
}

TEST(Catalog, EveryClaimHolds) {
  for (const Preset& preset : exhibit::built_in_presets()) {
    SCOPED_TRACE(preset.id());
    const Board board = preset.source->board({exhibit::board_sizes.front(), life::Edges::walls});
    EXPECT_TRUE(preset.period > 0 || !preset.populations.empty()) << "it claims nothing";
    if (preset.kind == "gun" || preset.kind == "puffer") {
      expect_to_produce(preset, board);
    } else if (preset.period > 0) {
      expect_period(preset, board);
    }
    if (preset.kind == "methuselah") expect_lifespan(preset, board);
    for (const auto& [generation, population] : preset.populations)
      EXPECT_EQ(board.advanced(generation).population(), population);
  }
}

TEST(Catalog, HasEveryKindAndCreditsEveryEntry) {
  std::set<std::string> ids;
  std::set<std::string_view> kinds;
  const auto& presets = exhibit::built_in_presets();
  for (const Preset& preset : presets) {
    EXPECT_TRUE(ids.insert(preset.id()).second) << preset.id();
    EXPECT_TRUE(preset.sentence.ends_with('.')) << preset.id();
    const bool has_a_known_origin =
        preset.id() != "diehard" && preset.kind != "other rule";  // those were made for the gallery
    EXPECT_EQ(preset.year >= 1969 && !preset.credit.discoverer.empty(), has_a_known_origin) << preset.id();
    EXPECT_EQ(exhibit::Catalog().matching(preset.source->name, exhibit::english()).at(0), &preset) << preset.id();
    kinds.insert(preset.kind);
  }
  EXPECT_GE(ids.size(), 48U);
  EXPECT_EQ(kinds, std::set(exhibit::pattern_kinds.begin(), exhibit::pattern_kinds.end()));
}

// A spaceship comes round the torus to where it started; anything else never left.
void expect_to_last(const Preset& preset, const Board& board) {
  const auto [width, height] = board.surface().size;
  const life::Coord laps = preset.travel == life::Cell{} ? 20 : std::lcm(width, height);
  EXPECT_EQ(cells_of(board.advanced(preset.period * static_cast<Generation>(laps)).cells()), cells_of(board.cells()));
}

// Once the whole board repeats with the gun whole and gliders in flight, it does so for ever.
void expect_to_fire_forever(const Preset& preset, const Board& board) {
  const Board later = board.advanced(preset.period * static_cast<Generation>(board.surface().size.height / 6 + 10));
  EXPECT_EQ(cells_of(later.advanced(2 * preset.period).cells()), cells_of(later.cells()));
  EXPECT_EQ(later.read({board.bounds()}).shares, board.read({board.bounds()}).shares);
  EXPECT_GE(later.population(), board.population() + 10);
}

TEST(Catalog, WhatLoadsOnAGridLastsThereOnEveryBoard) {
  for (const Preset& preset : exhibit::built_in_presets()) {
    for (const life::Extent size : exhibit::board_sizes) {
      for (const life::Edges edges : {life::Edges::walls, life::Edges::wrap}) {
        SCOPED_TRACE(testing::Message() << preset.id() << ", " << size.width << " wide, " << name(edges));
        if (preset.source->surface({size, edges}).edges != edges) continue;
        if (preset.kind == "gun") {
          expect_to_fire_forever(preset, preset.source->board({size, edges}));
        } else if (size.width < 500) {
          expect_to_last(preset, preset.source->board({size, edges}));
        }
      }
    }
  }
}

}  // namespace
}  // namespace vivarium::tests
