// Names and growth against the Life Lexicon that comes with Golly.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "engine/analysis/effort.h"
#include "engine/analysis/growth.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/species.h"

namespace vivarium::tests {
namespace {

// The first picture under that name. An entry's anchor is its name in letters and digits alone.
std::unique_ptr<life::Universe> from_the_lexicon(std::string_view name) {
  std::string anchor = formats::lowercase(name);
  std::erase_if(anchor, [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; });
  const char letter = std::isdigit(static_cast<unsigned char>(anchor.front())) != 0 ? '1' : anchor.front();
  std::ostringstream file;
  file << std::ifstream(std::string("/usr/share/golly/Help/Lexicon/lex_") + letter + ".htm").rdbuf();
  const std::string page = file.str();
  const std::size_t entry = page.find((letter == '1' ? "<a name=a-" : "<a name=") + anchor + ">");
  if (entry == std::string::npos) throw std::runtime_error(anchor + " is not in the Lexicon");
  const std::size_t picture = page.find('\n', page.find("lexpatt:", entry));
  return make_universe(life::open_plane, {},
                       formats::parse_pattern(page.substr(picture, page.find('<', picture) - picture)).cells);
}

TEST(Lexicon, EveryRareObjectHasItsNameThere) {
  std::size_t checked = 0;
  for (const exhibit::Species& species : exhibit::all_species()) {
    if (!species.is_rare) continue;
    const auto cells = from_the_lexicon(species.name);
    const analysis::Moment moment{*cells, life::open_plane, {}};
    const auto objects = objects_among(figure_in(moment, life::whole_plane, 1000), moment, 2 * analysis::calm_horizon);
    ASSERT_EQ(objects.size(), 1U) << species.name;
    EXPECT_EQ(exhibit::species_of(objects.front()), &species) << species.name;
    EXPECT_EQ(std::abs(objects.front().travel.x) + std::abs(objects.front().travel.y),
              std::abs(species.travel.x) + std::abs(species.travel.y))
        << species.name;
    ++checked;
  }
  EXPECT_GE(checked, 200U);
}

std::optional<analysis::Growth> growth_in_the_lexicon(std::string_view name) {
  return analysis::growth_of({*from_the_lexicon(name), life::open_plane, {}}, analysis::effort_of_a_second);
}

TEST(Lexicon, GunsPuffersAndRakesHaveTheirPeriods) {
  struct Engine {
    std::string_view name;
    std::string_view type;
    life::Generation period;
    life::Coord way;
    std::string emits;
  };
  for (const Engine& known : std::vector<Engine>{{"Gosper glider gun", "gun", 30, 0, "xq4_153"},
                                                 // In this form, every other glider of one barrel is kept as a boat.
                                                 {"Simkin glider gun", "gun", 240, 0, "xq4_153"},
                                                 {"puffer", "puffer", 128, 64, "xp2_7"},
                                                 {"blinker puffer", "puffer", 8, 4, "xp2_7"},
                                                 {"space rake", "rake", 20, 10, "xq4_153"},
                                                 {"infinite growth", "puffer", 288, 48, "xs4_33"}}) {
    SCOPED_TRACE(known.name);
    const auto growth = growth_in_the_lexicon(known.name);
    ASSERT_TRUE(growth.has_value());
    EXPECT_EQ(growth->type_name(), known.type);
    EXPECT_EQ(growth->engine.period, known.period);
    EXPECT_EQ(std::abs(growth->engine.travel.x) + std::abs(growth->engine.travel.y), known.way);
    EXPECT_THAT(growth->emits, testing::Contains(known.emits));
  }
}

TEST(Lexicon, WhatSettlesOrGrowsOtherwiseIsNoEngine) {
  for (const char* name : {"R-pentomino", "glider", "queen bee shuttle", "Max"})
    EXPECT_FALSE(growth_in_the_lexicon(name).has_value()) << name;
}

}  // namespace
}  // namespace vivarium::tests
