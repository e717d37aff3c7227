#include <gmock/gmock.h>

#include "support/errors.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using life::Rule;

TEST(Rule, ReadsEveryCommonSpelling) {
  for (const char* text : {"B3/S23", "b3/s23", "B3S23", "S23/B3", "s32b3", "23/3", "Life", " LIFE ", "B3 / S23"}) {
    EXPECT_EQ(Rule::parse(text).name(), "B3/S23") << text;
  }
  EXPECT_EQ(Rule::parse("23/36").name(), "B36/S23");
  EXPECT_EQ(Rule::parse("/2").name(), "B2/S");
}

TEST(Rule, ReadsLettersNeighborhoodsAndMapsAndNamesThemPlainly) {
  for (const auto& [text, name] :
       {std::pair{"b3/s2-i34q", "B3/S2-i34q"},
        {"B3/S2acekn34q", "B3/S2-i34q"},
        {"2-i34q/3", "B3/S2-i34q"},
        {"B3/S2aceikn3", "B3/S23"},
        {"b2/s34h", "B2/S34H"},
        {"B2/S013V", "B2/S013V"},
        {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA", "B3/S23"}}) {
    EXPECT_EQ(Rule::parse(text).name(), name);
  }
}

TEST(Rule, ReadsEachFamilyInEverySpelling) {
  for (const auto& [text, name] : {std::pair{"345/2/4", "345/2/4"},
                                   {"B2/S345/C4", "345/2/4"},
                                   {"b2/s345/4", "345/2/4"},
                                   {"g4b2s345", "345/2/4"},
                                   {"B2/S345/G4", "345/2/4"},
                                   {"/2/3", "/2/3"},
                                   {"B2-a/S12/3", "12/2-a/3"},
                                   {"34/2/5H", "34/2/5H"},
                                   {"B2/S34H/5", "34/2/5H"},
                                   {"23/3/2", "B3/S23"},
                                   {"lifehistory", "LifeHistory"},
                                   {"B3/S23History", "LifeHistory"},
                                   {"23/36Super", "B36/S23Super"},
                                   {"B017/S01", "B017/S01"},
                                   {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
                                   {"r5, c2, m1, s34..58, b34..45, nm", "R5,C0,M1,S34..58,B34..45,NM"},
                                   {"R2,C3,S6-9,B7,NN", "R2,C3,M0,S6..9,B7..7,NN"}}) {
    EXPECT_EQ(Rule::parse(text).name(), name);
  }
  EXPECT_EQ(Rule::parse("b2o/s2m34h").short_name(), "B2o/S2m34H");
}

TEST(Rule, NamesTheNumberThatIsOutOfRange) {
  for (const auto& [text, cause] : {std::pair{"345/2/257", "C must be a whole number from 2 to 256"},
                                    {"R501,C0,M1,S1..2,B1..2,NM", "from 1 to 500"},
                                    {"R1,C0,M1,S1..10,B1..2,NM", "S must be a whole number from 0 to 9"}}) {
    EXPECT_THAT(error_from([text = text] { Rule::parse(text); }), testing::HasSubstr(cause));
  }
}

TEST(Rule, RefusesOtherKindsByName) {
  for (const char* text : {"B7/S23H", "B3/S2-x3", "B1a/S", "B5/S1V", "MAPAAAA", "B02/S/3", "B03/S23History",
                           "345/2/4/5", "B9/S23", "B1o/SH", "R5,C0", "3"}) {
    EXPECT_THAT(error_from([&] { Rule::parse(text); }), testing::HasSubstr(text));
  }
}

TEST(Rule, ACountMayComeTwiceOnlyWithoutAMinus) {
  EXPECT_EQ(Rule::parse("B2a2c33/S2-a").name(), "B2ac3/S2-a");
  for (const char* text : {"B2a2-a/S", "B2-a2a/S", "B3/S2-a32-c", "B22-a/S"})
    EXPECT_THAT(error_from([&] { Rule::parse(text); }), testing::HasSubstr("the count 2 twice")) << text;
}

TEST(Rule, ItsNameReadsBack) {
  for_all(100, [] {
    const Rule rule = any_rule();
    RC_ASSERT(Rule::parse(rule.name()) == rule);
  });
}

}  // namespace
}  // namespace vivarium::tests
