#include <gmock/gmock.h>

#include "engine/formats/pattern_file.h"
#include "engine/formats/text.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

std::string any_note() {
  std::string note;
  for (life::Coord pieces = between(0, 3); pieces > 0; --pieces) {
    note += *rc::gen::elementOf(std::vector<std::string>{
        "Rule: B2/S", "rule = B2/S", "NAME: a",      "Author:",      "\\",   " ",          "#R B2/S",
        "#P 3 4",     "R 2/2",       "XRLE Pos=5,5", "x = 1, y = 1", "[M2]", "#Life 1.05", "FRAMES",
        "G 7",        "3o$o!",       "1 2",          "..OO",         "!",    "N",          "é"});
  }
  return std::string(formats::trimmed(note));
}

TEST(Comments, StayCommentsThroughEveryFormat) {
  for_all(300, [] {
    formats::Description about{.name = coin() ? "" : any_note(), .author = coin() ? "" : any_note()};
    for (life::Coord count = between(1, 4); count > 0; --count) about.comments.push_back(any_note());
    const auto glider = make_universe(life::open_plane, {}, formats::parse_pattern("bo$2bo$3o!").cells);
    for (const auto format :
         {formats::Format::rle, formats::Format::plaintext, formats::Format::life_106, formats::Format::macrocell}) {
      std::string text;
      write_pattern([&](std::string_view piece) { text += piece; }, format, about, *glider);
      RC_LOG() << text;
      const formats::PatternFile file = formats::parse_pattern(text);
      RC_ASSERT(file.about == about);
      RC_ASSERT(make_universe(life::open_plane, {}, file.cells)->difference(*glider) == 0);
    }
  });
}

TEST(Comments, AfterTheCellsAreKeptAndChangeNothing) {
  const formats::PatternFile file =
      formats::parse_pattern("x=3,y=1\n3o! a blinker\n\n#C my note\n#R B2/S\n#CXRLE Pos=4,4\n2o!");
  EXPECT_THAT(file.about.comments, testing::ElementsAre("a blinker", "my note", "#R B2/S", "CXRLE Pos=4,4", "2o!"));
  EXPECT_TRUE(file.about.rule == life::Rule() && !file.positioned);
  EXPECT_EQ(file.cells.bounds(), (life::Box{0, 0, 3, 1}));
}

}  // namespace
}  // namespace vivarium::tests
