// Patterns as people paste them from forums, chats and links.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/pattern_file.h"
#include "exhibit/language/english.h"
#include "support/errors.h"
#include "support/optimized/reference.h"

namespace vivarium::tests {
namespace {

life::Pattern pasted_shape(const formats::PatternFile& file) {
  return shape_of(cells_of(*make_universe(life::open_plane, {}, file.cells)));
}

std::string warnings_on(std::string_view text) {
  const formats::Warnings warnings = formats::parse_pattern(text).warnings;
  return warnings.empty() ? "" : exhibit::english().say(base::joined(warnings));
}

TEST(Pasted, AGliderIsFoundInAnyWrapping) {
  for (const char* text :
       {"Look!\n[code]x = 3, y = 3, rule = B3/S23\nbo$2bo$3o![/code]\nNice, eh?",
        "[CODE]\r\n.O.\r\n..O\r\nOOO\r\n[/CODE]", "try `bo$2bo$3o!` out", "Use `o` for live:\nx = 3, y = 3\nbo$2bo$3o!",
        "Not `xs4_33` or `$`, but:\n```\n.O.\n..O\nOOO\n```", "```\n.O.\n..O\nOOO\n```",
        "Here:\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nthanks", "Someone wrote:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!",
        "> > .O.\n> > ..O\n> > OOO", "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3, h = 1, rule = Life, v = -1\nbo$2bo$3o!", "x = 3, y = 3\nbp$2bw$3o!", ".#.\n..#\n###",
        "#P\n.*\n..*\n***", "https://example.org/viewer?rle=bo%242bo%243o%21&zoom=4",
        "https://example.org/?name=a&rle=bo$2bo$3o!"}) {
    SCOPED_TRACE(text);
    EXPECT_EQ(pasted_shape(formats::parse_pattern(text)), pattern_of({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}));
    EXPECT_EQ(warnings_on(text), "");
  }
}

TEST(Pasted, AnApgcodeGivesItsObjectAndALinkItsRuleToo) {
  for (const char* text : {"xq4_153", " xq4_153\r\n", "`xq4_153`", "https://catagolue.hatsya.com/object/xq4_153/b3s23"})
    EXPECT_EQ(pasted_shape(formats::parse_pattern(text)), pattern_of({{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 2}})) << text;
  EXPECT_EQ(formats::parse_pattern("https://catagolue.hatsya.com/object/xq5_27/b3s2-i34q").about.rule.name(),
            "B3/S2-i34q");
  EXPECT_THAT(error_from([] { formats::parse_pattern("xs5_33"); }), testing::HasSubstr("not an apgcode"));
}

TEST(Pasted, TheRuleIsKeptWhereverAndHoweverItIsGiven) {
  for (const auto& [text, rule] : {std::pair{"Try this one: x = 3, y = 1, rule = B36/S23\n3o!", "B36/S23"},
                                   {"x = 3, y = 1, rule = highlife\n3o!", "B36/S23"},
                                   {"x = 3, y = 1, rule = Day & Night\n3o!", "B3678/S34678"},
                                   {"x = 3, y = 1, rule = tlife 3o!", "B3/S2-i34q"},
                                   {"x = 3, y = 1, rule = B36/S23History\n3A!", "B36/S23History"}}) {
    EXPECT_EQ(formats::parse_pattern(text).about.rule.name(), rule) << text;
  }
}

TEST(Pasted, ARuleThatIsOnlyMentionedGetsAWarningAndIsNotUsed) {
  for (const char* text : {"A ship in B36/S23:\n[code]bo$2bo$3o![/code]", "Rule: B36/S23\r\n.O.\r\n..O\r\nOOO",
                           "#C boats/ships (B36/S23).\nx = 3, y = 1\n3o!", "3o!\nThis is B36/S23, by the way.",
                           "In B/S notation: not B3/S23, but “B36/S23”\n3o!", "HighLife—B36/S23에서\n3o!"}) {
    EXPECT_THAT(warnings_on(text), testing::HasSubstr("mentions B36/S23")) << text;
    EXPECT_EQ(formats::parse_pattern(text).about.rule, life::Rule()) << text;
  }
  EXPECT_THAT(warnings_on("From s23/b36\n3o!"), testing::HasSubstr("mentions s23/b36"));
  EXPECT_THAT(warnings_on("From B2/S/C3\n3o!"), testing::HasSubstr("mentions B2/S/C3"));
  for (const char* text :
       {"#Life 1.05\n#D Also in B36/S23\n#N\n***", "#C Also works in B36/S23\nx = 3, y = 1, rule = B3/S23\n3o!",
        "A blinker in B3/S23\n3o!", "#C boats/ships\n3o!"})
    EXPECT_THAT(formats::parse_pattern(text).warnings, testing::IsEmpty()) << text;
}

TEST(Pasted, AMentionedRuleIsNoticedInEverySpellingThatAHeaderTakes) {
  for (const char* rule : {"b36s23", "B36/S23", "S23/B36", "23/36", "HighLife", "highlife"}) {
    for (const char* form : {"#C Rule: {}\nx = 3, y = 1\n3o!", "Here is the {} blinker:\n[code]3o![/code]"}) {
      const std::string text = fmt::format(fmt::runtime(form), rule);
      EXPECT_EQ(formats::mentioned_rule(formats::parse_pattern(text).warnings).value_or(life::Rule()).name(), "B36/S23")
          << text;
    }
  }
}

TEST(Pasted, WhatIsLeftOutOrGuessedGetsAWarning) {
  for (const auto& [text, warning] :
       {std::pair{"x = 3, y = 1\n3o!\n\nx = 2, y = 2\n2o$2o!", "second pattern"},
        {"[code]3o![/code] or [code]2o$2o![/code]", "second pattern"},
        {"x = 3, y = 1\n3o!\n@RULE Other\n@SENTENCES\nstates: a, b; b becomes a", "names another"},
        {"x = 2, y = 2\n2o$2o!\n#C [[ PASTE bo$2bo$3o! 10 10 ]]", "script"},
        {"x = 3, y = 1\n0o2o!", "count of 0"}}) {
    EXPECT_THAT(warnings_on(text), testing::HasSubstr(warning)) << text;
  }
}

TEST(Pasted, ProseIsRefused) {
  for (const char* text :
       {"Hello, world!", "> I think so.\n> Do you?", "Use `git log` for that.", "[code]int x = 3;[/code]",
        "https://example.org/?title=life", "# A heading\n\nIt costs $5, or so!", "If x = 3, y is 4."}) {
    EXPECT_THAT(error_from([&] { formats::parse_pattern(text); }), testing::HasSubstr("Pasted text")) << text;
  }
}

}  // namespace
}  // namespace vivarium::tests
