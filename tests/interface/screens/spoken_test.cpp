#include <gmock/gmock.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using testing::Contains;
using testing::HasSubstr;

screens::Outline outline_of(Visitor& visitor) { return visitor.presenter().outline(base::WaitPolicy::endless); }

ui::Transcript::Entry entry_of(Visitor& visitor, std::string_view id) {
  const screens::Outline outline = outline_of(visitor);
  const auto found = std::ranges::find(outline.transcript.entries, id, &ui::Widget::id);
  if (found == outline.transcript.entries.end()) throw std::runtime_error("no " + std::string(id));
  return *found;
}

TEST(Spoken, TheBoardIsDescribed) {
  LabVisitor visitor;
  for (const auto& [cells, words] :
       {std::pair{"bo9bo9bo$2bo9bo9bo$3o7b3o7b3o20$2o$2o!", "3 gliders and a block; settled"},
        {"b2o$2o$bo40$2o$2o!", "a block and 5 other cells; growing"},
        {"2o!", "2 live cells; dying out"}}) {
    visitor.play(std::string("paste ") + cells);
    EXPECT_EQ(entry_of(visitor, "board").details, words);
  }
  visitor.key("c");
  EXPECT_EQ(entry_of(visitor, "board").details, "Empty board");
}

TEST(Spoken, TheCursorReadsItsCellAndNeighbors) {
  LabVisitor visitor;
  visitor.key("c");
  visitor.presenter().activate("board");
  visitor.key("right");
  EXPECT_THAT(entry_of(visitor, "board").value, testing::EndsWith("Empty, with 1 neighbor."));
  visitor.play("key shift+c\nclick challenge.stay\nkey enter\nkey enter");
  EXPECT_THAT(entry_of(visitor, "challenge board").value,
              testing::MatchesRegex("Row ., column .. Alive, with 0 neighbors. Marked."));
}

TEST(Spoken, EachScreenHasASummaryAndASheetHidesWhatIsUnderIt) {
  Visitor visitor;
  std::set<std::string> summaries;
  for (const char* step : {"", "key enter", "key shift+p", "key v", "key escape\nkey n", "key escape\nkey shift+c",
                           "key enter", "key shift+t"}) {
    visitor.play(std::string(step) + "\nwait 0.1");
    EXPECT_TRUE(summaries.insert(outline_of(visitor).summary).second && !outline_of(visitor).title.empty()) << step;
  }
  visitor.play("key x\nkey a\nwait 0.3");
  const auto entries = outline_of(visitor).transcript.entries;
  EXPECT_THAT(
      entries,
      Contains(testing::Field(
          &ui::Traits::label,
          testing::StartsWith("The mathematician John Conway devised Life in 1970, and Martin Gardner’s column in"))));
  EXPECT_EQ(std::ranges::count(entries, "clear", &ui::Widget::id), 0);
}

TEST(Spoken, VerdictsNoticesAndDiscoveriesAreNewsInTheChosenLanguage) {
  Visitor visitor;
  visitor.play("click play\nwait 0.6\nkey right\nkey down\nkey f\nwait 3");
  EXPECT_THAT(outline_of(visitor).transcript.news, Contains("A glider! It walks."));
  visitor.play("key ctrl+l\nclick language.es\nkey shift+c\nclick challenge.stay\nkey space\nwait 3\npaste hola");
  const exhibit::Words& words = *visitor.presenter().exhibit().session().words();
  EXPECT_THAT(outline_of(visitor).transcript.news,
              testing::AllOf(Contains(HasSubstr(words["attempt.failed"])), Contains(HasSubstr("No se pudo"))));
}

TEST(Spoken, TheArrowsTakeEnterBackToTheBoard) {
  PlayVisitor visitor;
  visitor.play("click start\nclick 300 300");
  const int before = visitor["population"];
  for (int tab = 0; tab < 9 && visitor["focus"] != "clear"; ++tab) visitor.key("tab");
  visitor.play("key right\nkey enter\nwait 0.5");
  EXPECT_TRUE(visitor["focus"] == "play board" && visitor["population"] > before);
}

TEST(Spoken, TabStaysOnTheTourAndReachesItsLanguages) {
  Visitor visitor;
  visitor.play("click tour\nwait 2\nkey tab");
  EXPECT_TRUE(visitor["screen"] == "tour" && visitor["focus"] == "language.es");
  visitor.key("enter");
  EXPECT_TRUE(visitor["screen"] == "tour" && visitor["language"] == "es");
  visitor.presenter().activate("play");
  EXPECT_EQ(visitor["screen"], "play");
}

}  // namespace
}  // namespace vivarium::tests
