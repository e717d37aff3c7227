#include <fmt/ranges.h>

#include "exhibit/app/controls.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class Hiding : public testing::Test {
 protected:
  std::unique_ptr<Visitor> walk_up(std::string_view ids) const {
    auto visitor = std::make_unique<ModeVisitor>(exhibit::Mode::kiosk, folder,
                                                 fmt::format("kiosk.hide = [{}]{}", ids, beehive_tour));
    visitor->play("key q\nwait 0.6");
    return visitor;
  }

  Folder folder;
};

TEST_F(Hiding, NoKeyReachesAHiddenControl) {
  std::vector<std::string> ids;
  for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
    if (row.can_be_hidden && row.id != "lab" && row.id != "enter") ids.push_back(fmt::format("'{}'", row.id));
  }
  const auto visitor = walk_up(fmt::to_string(fmt::join(ids, ",")));
  ASSERT_EQ((*visitor)["screen"], "lab");
  const Json before = visitor->state();
  EXPECT_EQ(before["widgets"], Json::object());
  for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
    for (const std::string_view key : row.keys) {
      visitor->key(key);
      ASSERT_EQ(visitor->state(), before) << key;
    }
  }
  visitor->point("click", life::Cell{5, 5});
  EXPECT_EQ((*visitor)["population"], before["population"]) << "there is no tool to draw with";
}

TEST_F(Hiding, TheLayoutClosesUp) {
  const auto whole = walk_up("");
  const auto less = walk_up("'mirror', 'Randomize', 'tool.erase', 'timeline', 'preset', 'patterns'");
  EXPECT_EQ(less->rect("worlds").x - less->rect("clear").x, whole->rect("mirror").x - whole->rect("clear").x);
  whole->play("click lab\nwait 0.6");
  less->play("click lab\nwait 0.6");
  EXPECT_EQ(less->rect("tool.stamp").x, whole->rect("tool.erase").x);
  EXPECT_LT(less->rect("clear").x - less->rect("reset").right(), 12);
  EXPECT_GT(rect_of((*less)["board"]).h, rect_of((*whole)["board"]).h + 120);
}

TEST_F(Hiding, WhatLiesBehindAHiddenControlGoesWithIt) {
  const auto visitor = walk_up("'more', 'tool.select', 'speed'");
  visitor->play("click lab\nwait 0.6\nkey u\nkey ctrl+a\nkey +\nkey shift+l");
  const Json state = visitor->state();
  EXPECT_TRUE(state["edges"] != "open" && state["selection"].is_null() && state["rate"] == 9 &&
              state["sheet"].is_null());
}

TEST_F(Hiding, AHiddenScreenIsNeverShown) {
  const auto visitor = walk_up("'play', 'lab', 'challenge.lonely'");
  for (const char* key : {"escape", "shift+p", "l", "shift+g", "ctrl+v"}) {
    visitor->key(key);
    EXPECT_TRUE((*visitor)["screen"] == "challenges" && (*visitor)["sheet"].is_null()) << key;
  }
  EXPECT_FALSE((*visitor)["widgets"].contains("leave") || (*visitor)["widgets"].contains("challenge.lonely"));

  const auto in_lab = walk_up("'play'");
  ASSERT_EQ((*in_lab)["screen"], "lab");
  folder.write("settings.toml", "kiosk.hide = ['lab']");
  in_lab->play("reload");
  EXPECT_EQ((*in_lab)["screen"], "tour");
}

TEST_F(Hiding, WithoutMoreTheChallengesKeepTheirLink) {
  const auto visitor = walk_up("'more', 'play'");
  visitor->play("size 1080 1920\nclick access\nclick access.text\nclick close\nwait 0.3\nclick challenges");
  EXPECT_EQ((*visitor)["screen"], "challenges");
}

TEST_F(Hiding, AHiddenPatternHasNoCardAndNoEntryAnywhere) {
  const auto visitor = walk_up("'pattern.glider', 'kind.oscillator'");
  for (const char* next : {"click lab", "click patterns", "key escape\nclick guide"}) {
    visitor->play(fmt::format("{}\nwait 0.6", next));
    const std::string ids = (*visitor)["widgets"].dump();
    EXPECT_THAT(ids, testing::AllOf(testing::HasSubstr(".beehive\""),
                                    testing::Not(testing::ContainsRegex("[.](glider|pulsar)\""))));
  }
}

TEST_F(Hiding, PlayStartsInAWorldThatIsLeft) {
  const auto visitor = walk_up("'world.life', 'world.ink'");
  EXPECT_EQ((*visitor)["play"]["world"], "comets");
  visitor->play("click worlds\nwait 0.3");
  EXPECT_FALSE((*visitor)["widgets"].contains("world.life"));
  EXPECT_TRUE((*visitor)["widgets"].contains("world.coral"));
}

}  // namespace
}  // namespace vivarium::tests
