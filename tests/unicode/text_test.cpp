#include <gmock/gmock.h>

#include "unicode/text.h"

namespace vivarium::tests {
namespace {

TEST(Unicode, LinesBreakAfterSpacesAndHyphensAndBetweenIdeographs) {
  using testing::ElementsAre;
  EXPECT_THAT(unicode::line_breaks("an R-pentomino"), ElementsAre(3, 5, 14));
  EXPECT_THAT(unicode::line_breaks("1,103\u00a0cells !"), ElementsAre(14));
  EXPECT_THAT(unicode::line_breaks("B3/S23 c/4"), ElementsAre(7, 10));
  EXPECT_THAT(unicode::line_breaks("生命游戏"), ElementsAre(3, 6, 9, 12));
  EXPECT_THAT(unicode::line_breaks("생명 게임은"), ElementsAre(7, 16));
}

TEST(Unicode, FoldingForgetsCaseAndAccents) { EXPECT_EQ(unicode::folded("CAÑÓN Straße ГЛАЗ"), "canon strasse глаз"); }

}  // namespace
}  // namespace vivarium::tests
