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

TEST(Rule, RefusesOtherKindsByName) {
  for (const char* text : {"B7/S23H", "B3/S2-x3", "B1a/S", "B5/S1V", "MAPAAAA", "B02a/S", "345/2/4", "WireWorld",
                           "B9/S23", "B03/S23", "3"}) {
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
