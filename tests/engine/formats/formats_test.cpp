#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/text.h"
#include "engine/life/soup.h"
#include "support/errors.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using formats::Format;
using testing::HasSubstr;

formats::PatternFile parsed(std::string_view text) { return formats::parse_pattern(text, "a file"); }

life::Pattern cells_in(const formats::PatternFile& file) {
  return cells_of(*make_universe(life::open_plane, {}, file.cells));
}

life::Pattern glider() { return pattern_of({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}); }

TEST(Formats, AreRecognizedByContentAsPeopleSaveThem) {
  for (const char* text :
       {"x = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n", "\xef\xbb\xbf#N Glider\r\nx=3,y=3,rule=23/3\r\nbo$2bo$3o!",
        "#C old\rX = 3, Y = 3, RULE = LIFE\rBO$2BO$3O!",
        "My glider\n\n  x = 3, y = 3\n\n  bo$ 2bo$\n  3o! and a word after", "x\u00a0=\u00a03,\ty = 3\nb\no$2\nbo$3o!",
        "x = 1, y = 1\n.A$2.A$3A!", "bo$2bo$3o!", "!Name: Glider\n!\n.O.\n..O\nOOO\n",
        "My glider\r\r\n\r\r\n  .o\r\r\n  ..o\r\r\n  ooo", ".*\n..*\n***\n\n\n",
        "#Life 1.05\n#D A glider\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n", "#Life 1.05\n#P\n.*\n..*\n***",
        "#life 1.06\r\n1 1\r\n\r\n0\t-1\r\n  1   0\r\n-1 1\r\n0 1\r\n0 1", "1 0\n2 1\n0 2\n1 2\n2 2\n",
        "[M2] (golly)\n#R B3/S23\n.*$..*$***$\n",
        "Title\r\n[m2]\r\n$$$$$$.*$..*$\r\n\r\n***$\r\n4  1 0\t2 0\r\n5 0 0 0 3",
        "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n"}) {
    SCOPED_TRACE(text);
    const formats::PatternFile file = parsed(text);
    EXPECT_EQ(shape_of(cells_in(file)), glider());
    EXPECT_EQ(file.about.rule, life::Rule());
    EXPECT_THAT(file.warnings, testing::IsEmpty());
  }
}

TEST(Formats, BlankRowsCountInPlaintext) { EXPECT_EQ(cells_in(parsed("!x\nO\n\n\n.O")), pattern_of({{0, 0}, {1, 3}})); }

TEST(Formats, EachGivesItsRuleAndPosition) {
  EXPECT_EQ(parsed("#Life 1.05\n#R 23/36\n*").about.rule.name(), "B36/S23");
  EXPECT_EQ(parsed("#Life 1.05\n#R B234\n*").about.rule.name(), "B234/S");
  EXPECT_EQ(parsed("!Rule: B2/S\nOO").about.rule.name(), "B2/S");
  EXPECT_EQ(parsed("[M2]\n#G 1,234\n#R b3s23:t9,8\n*$").about.surface, (life::Surface{{9, 8}, life::Edges::wrap}));
  EXPECT_EQ(cells_in(parsed("[M2]\n*$\n4 0 0 0 1")), pattern_of({{0, 1}}));
  EXPECT_EQ(cells_in(parsed("#CXRLE Pos=-7,1000000000000 Gen=5\nx = 1, y = 1\no!")),
            pattern_of({{-7, 1'000'000'000'000}}));
}

TEST(Formats, AFaultGetsItsLineAndCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "a file, line 1: no pattern"},
           {"<html>\n<p>Not found!</p>", "no pattern"},
           {"#C\nx = 3, y = 3, rule = Unheard\n3o!", "line 2: the rule \"Unheard\""},
           {"#r Brain\nx = 3, y = 3\n3o!", "line 1: the rule \"Brain\""},
           {"x = 3, y = 3, rule = B3/S23:K0,9\n3o!", "line 1: the grid \":K0,9\""},
           {"x = 3, y = 3, rule = B3/S23:T0+1,9\n3o!", "the grid \":T0+1,9\""},
           {"x = three, y = 3\n3o!", "line 1: x must be"},
           {"x = 3, y = 3\n3o$\n2o?!", "line 3: unexpected \"?!\""},
           {"x = 3, y = 3\n99999999999999999999999o!", "line 2: a run goes past the limit"},
           {"x = 3, y = 3\n", "ends before its cells"},
           {"!a\n..O?\nOOO", "line 2: unexpected \"?\""},
           {" O\n  O\nOOO", "spaces"},
           {"#Life 1.06\n1 2\n3", "line 3: expected two whole numbers"},
           {"#Life 1.06\n9223372036854775807 0", "line 2: a cell lies past the limit"},
           {"#Life 1.05\n#R 345/02/4\n*", "line 2: the rule 345/02/4 has B0"},
           {"[M2]\n*$\n4 1 2 0 0", "line 3: a child"},
           {"[M2]\n*$\n5 1 0 0 0", "line 3: a child is not one level below"},
           {"[M2]\n.........*$", "line 2: a leaf"},
           {"[M2]\n1 0 2 0 0", "line 2: a cell's state"},
           {"[M2]\n#G 1000000000000000001", "line 2: the generation"},
           {"#MCell 4.20\n#GAME Margolus\n#RULE 1", "line 3: MCell's game"}}) {
    EXPECT_THAT(error_from([input = text] { parsed(input); }), HasSubstr(message));
  }
}

TEST(Formats, WarnOfWhatMayBeLost) {
  EXPECT_THAT(parsed("x = 3, y = 3\nbo$2bo$3").warnings, testing::ElementsAre(base::Message{"no_end"}));
  EXPECT_THAT(parsed("[M2]\n*$\n4 1 0 0 0\n**$\n").warnings, testing::ElementsAre(base::Message{"loose_nodes"}));
}

TEST(Formats, KeepTheirTextPrintable) {
  EXPECT_EQ(parsed("#N a\x1b[2J\xff\nx = 1, y = 1\no!").about.name, "a [2J\uFFFD");
}

TEST(Formats, APopulationPast64BitsDoesNotWrapAndIsNeverListed) {
  std::string full = "[M2]\n********$********$********$********$********$********$********$********$\n";
  for (int level = 4; level <= 40; ++level) full += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  const auto universe = make_universe(life::open_plane, {}, parsed(full).cells);
  EXPECT_EQ(life::to_string(universe->population()), "1208925819614629174706176");  // 2^80
  for (const Format flat : {Format::rle, Format::plaintext, Format::life_106}) {
    EXPECT_THROW(write_pattern([](std::string_view) { FAIL(); }, flat, {}, *universe), life::OutOfRoom);
  }
  for (int level = 41; level <= 70; ++level) full += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  EXPECT_THAT(error_from([&] { parsed(full); }), HasSubstr("2^60"));
}

class Writing : public testing::TestWithParam<Format> {};

TEST_P(Writing, ReadsBackWithAllThatTheFormatKeepsAndWarnsOfTheRest) {
  for_all(40, [] {
    const life::Surface surface{{between(1, 200), between(1, 40)}, static_cast<life::Edges>(between(0, 2))};
    formats::Description about{
        "Name",           "An author", {"one", "x = 2 $ !"}, any_rule(), surface.is_open() ? life::open_plane : surface,
        coin() ? 0U : 77U};
    const life::Cell far = surface.is_open()
                               ? life::Cell{between(-life::max_coord / 2, life::max_coord / 2), between(-99, 99)}
                               : life::Cell{};
    life::Random random(1);
    const auto universe = make_soup(surface, about.rule, life::Box::centered(surface.size).moved(far),
                                    static_cast<double>(between(0, 10)) / 10, random);
    std::string text;
    const auto warnings = write_pattern([&](std::string_view piece) { text += piece; }, GetParam(), about, *universe);

    const formats::PatternFile file = parsed(text);
    RC_ASSERT(warnings.empty() == (file.about == about));
    if (GetParam() == Format::plaintext) {
      RC_ASSERT(cells_in(file) == shape_of(cells_of(*universe)));
      about = {about.name, about.author, about.comments};
    } else {
      RC_ASSERT(cells_in(file) == cells_of(*universe));
    }
    if (GetParam() == Format::life_106) about.generation = 0;
    RC_ASSERT(file.about == about);
    RC_ASSERT(file.warnings.empty());
  });
}

INSTANTIATE_TEST_SUITE_P(Formats, Writing,
                         testing::Values(Format::rle, Format::plaintext, Format::life_106, Format::macrocell),
                         [](const auto& format) { return std::string(extension(format.param).substr(1)); });

TEST(Formats, AGenerationIsReadAsPeopleWriteIt) {
  for (const char* text : {"1000000", " 1,000,000 ", "1e6", "1E6", "10^6", "1000^2"})
    EXPECT_EQ(formats::parse_generation(text), 1'000'000U) << text;
  EXPECT_EQ(formats::parse_generation("1e18"), life::max_generation);
  for (const char* text : {"", "-1", "1,5", "1.5", "2e18", "2^60", "e5", "5e", "12 3", "99999999999999999999"})
    EXPECT_EQ(formats::parse_generation(text), std::nullopt) << text;
}

}  // namespace
}  // namespace vivarium::tests
