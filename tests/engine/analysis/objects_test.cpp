#include "engine/analysis/objects.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/analysis/apgcode.h"
#include "engine/analysis/families.h"
#include "engine/analysis/fate.h"
#include "engine/analysis/outcome.h"
#include "engine/life/soup.h"
#include "exhibit/catalog/species.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using analysis::Figure;
using exhibit::Board;
using life::Cell;
using testing::ElementsAre;
using testing::IsEmpty;

Board board_with(const std::vector<Cell>& cells, life::Surface surface = life::open_plane,
                 const life::Rule& rule = {}) {
  Board board(surface, rule, 0, make_universe(surface, rule));
  for (const Cell cell : cells) board.set(analysis::wrapped(cell, surface), life::live);
  return board;
}

Figure drawn(std::string_view rle, Cell at = {}) {
  const auto cells = make_universe(life::open_plane, {}, formats::parse_pattern(rle, "").cells);
  return analysis::moved(each_cell(shape_of(cells_of(*cells))), at);
}

std::vector<analysis::Object> objects_on(const Board& board, life::Generation horizon = analysis::calm_horizon) {
  return objects_among(each_cell(cells_of(board.cells())), board.moment(), horizon);
}

std::vector<std::string> codes_on(const Board& board) {
  std::vector<std::string> codes;
  for (const analysis::Object& object : objects_on(board)) codes.push_back(object.apgcode);
  std::ranges::sort(codes);
  return codes;
}

Figure turned(Figure figure, life::Coord way) {
  for (Cell& cell : figure) {
    cell = {(way & 1) != 0 ? -cell.x : cell.x, (way & 2) != 0 ? -cell.y : cell.y};
    if ((way & 4) != 0) std::swap(cell.x, cell.y);
  }
  return figure;
}

Board any_small_board(const life::Rule& rule) {
  const life::Extent size{between(3, 20), between(3, 20)};
  const life::Surface surface = *rc::gen::element(life::open_plane, life::Surface{size, life::Edges::walls},
                                                  life::Surface{size, life::Edges::wrap});
  life::Random random(static_cast<std::uint64_t>(between(0, 1'000'000)));
  return {surface, rule, 0, make_soup(surface, rule, life::Box::centered(size), 0.3, random)};
}

TEST(Objects, HaveTheirPublishedCodes) {
  for (const auto& [rle, code] : {std::pair{"2o$2o!", "xs4_33"},
                                  {"3o!", "xp2_7"},
                                  {"b2o$o2bo$b2o!", "xs6_696"},
                                  {"bo$2bo$3o!", "xq4_153"},
                                  {"bo2bo$o$o3bo$4o!", "xq4_6frc"},
                                  {"2o$obo$b2o$3b2o$3bobo$4b2o!", "xs12_g8o653z11"},
                                  {"2bo4bo$2ob4ob2o$2bo4bo!", "xp15_4r4z4r4"}}) {
    EXPECT_THAT(codes_on(board_with(drawn(rle))), ElementsAre(code));
  }
}

TEST(Objects, TheCommonOnesAreNamedInAnyPhaseOrientationAndPlace) {
  std::set<std::string> codes;
  for (const exhibit::Species& species : exhibit::all_species()) {
    if (species.apgcode.empty()) continue;
    codes.insert(species.apgcode);
    for (life::Coord way = 0; way < 8; ++way) {
      const life::Surface surface = way % 2 == 0 ? life::open_plane : life::Surface{{60, 44}, life::Edges::wrap};
      const Figure figure = analysis::moved(
          turned(
              each_cell(cells_of(*make_universe(life::open_plane, {}, formats::parse_pattern(species.apgcode).cells))),
              way),
          {29, -22});  // a corner
      const auto objects = objects_on(board_with(figure, surface).advanced(static_cast<life::Generation>(way / 2)));
      ASSERT_EQ(objects.size(), 1U) << species.name << way;
      EXPECT_EQ(objects[0].apgcode, species.apgcode);
      EXPECT_EQ(exhibit::species_of(objects[0]), &species);
    }
  }
  EXPECT_GE(codes.size(), 40U);
}

TEST(Objects, TwoThatOnlyLieSideBySideAreTwo) {
  EXPECT_THAT(codes_on(board_with(drawn("2ob2o$2ob2o!"))), ElementsAre("xs4_33", "xs4_33"));
  EXPECT_THAT(codes_on(board_with(drawn("2b3o2$o5bo$o5bo$o5bo2$2b3o!"))), testing::SizeIs(4));
}

TEST(Objects, WhatIsStillReactingOrAboutToBeHitHasNoName) {
  EXPECT_THAT(codes_on(board_with(drawn("b2o$2o$bo!"))), IsEmpty());
  EXPECT_THAT(codes_on(board_with(drawn("2o$o!"))), IsEmpty()) << "it is not a block yet";
  EXPECT_THAT(codes_on(board_with(drawn("bo$2bo$3o5$7b2o$7b2o!"))), IsEmpty());
  EXPECT_THAT(codes_on(board_with(drawn("bo$2bo$3o", {5, 5}), {{24, 24}, life::Edges::walls})), IsEmpty());
  const Board gun =
      exhibit::preset_with_id("gosper-glider-gun").source->board(life::open_plane).moved_to(life::open_plane);
  for (life::Generation phase = 150; phase < 180; ++phase)
    EXPECT_THAT(codes_on(gun.advanced(phase)), testing::AllOf(testing::Each("xq4_153"), testing::Not(IsEmpty())));
}

TEST(Objects, EachFamilyRunsAsItWouldAlone) {
  for_all(400, [] {
    const Board board = any_small_board(any_rule());
    const auto generations = static_cast<int>(between(1, 6));
    analysis::Families families(each_cell(cells_of(board.cells())), board.surface(), board.rule());
    for (int done = 0; done < generations; ++done) families.step();
    const auto future_of = [&](const life::Pattern& cells) {
      return each_cell(reference_step(cells, board.surface(), board.rule(), generations));
    };
    RC_ASSERT(families.living() == future_of(cells_of(board.cells())));
    for (const analysis::Family& family : families.list())
      RC_ASSERT(family.living == future_of(pattern_of(family.founders)));
  });
}

TEST(Outcomes, TheObjectsAreAllOfTheFutureFromThatGenerationOnAndNoSooner) {
  int settled = 0;
  for_all(60, [&] {
    const Board board = any_small_board({});
    const analysis::Outcome outcome = outcome_of(board.moment(), analysis::effort_of_a_second / 20);
    if (!outcome.settles_at) return;
    ++settled;
    const auto predicts = [&](life::Generation generation) {
      Figure all;
      for (const analysis::Object& object : outcome.objects)
        std::ranges::copy(object.cells_at(generation, board.surface(), board.rule()), std::back_inserter(all));
      return pattern_of(all) == cells_of(board.advanced(generation).cells());
    };
    RC_ASSERT(predicts(*outcome.settles_at));
    RC_ASSERT(predicts(*outcome.settles_at + static_cast<life::Generation>(between(1, 20'000))));
    RC_ASSERT(*outcome.settles_at == 0U || !predicts(*outcome.settles_at - 1));
  });
  EXPECT_GT(settled, 50);
}

TEST(Fates, AgreeWithTheNextGenerationOnEverySurfaceUnderAnyRule) {
  for_all(200, [] {
    const Board board = any_small_board(any_rule());
    const Board next = board.advanced(1);
    const life::Box box = intersection(life::Box::centered({22, 22}), board.surface().box());
    const std::vector<analysis::Prospect> all = prospects(board.moment(), box);
    auto prospect = all.begin();
    for (life::Coord y = box.y; y < box.bottom(); ++y) {
      for (life::Coord x = box.x; x < box.right(); ++x, ++prospect) {
        const bool lives = prospect->fate == analysis::Fate::born || prospect->fate == analysis::Fate::survives;
        RC_ASSERT(prospect->is_alive() == board.is_alive({x, y}) && lives == next.is_alive({x, y}));
      }
    }
  });
}

}  // namespace
}  // namespace vivarium::tests
