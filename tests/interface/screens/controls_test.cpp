#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Hero, RevealsItsItemsOneAfterAnother) {
  Visitor visitor;
  EXPECT_FALSE(visitor.reads("The Game"));
  visitor.wait(0.25);
  EXPECT_TRUE(visitor.reads("The Game"));
  EXPECT_FALSE(visitor.reads("Enter the lab"));
  visitor.wait(1);
  EXPECT_TRUE(visitor.reads("Enter the lab"));
}

TEST(Hero, ThePointerStirsCellsIn) {
  Visitor visitor;
  const int before = visitor["population"];
  visitor.play("move 900 100\nmove 1800 900");
  EXPECT_GT(visitor["population"], before + 30);
}

TEST(Hero, TheSoupNeverGoesStill) {
  exhibit::TitleSoup soup(3);
  for (int minute = 0; minute < 8; ++minute) {
    for (base::Ticks time{0}; time < std::chrono::minutes(1); ++time) soup.tick({});
    const life::BlockArea all{soup.simulation().board().surface().box()};
    const auto now = soup.simulation().board().read(all).shares;
    const auto later = soup.simulation().board().advanced(6).read(all).shares;  // blinkers and pulsars are as they were
    EXPECT_GT(std::inner_product(now.begin(), now.end(), later.begin(), 0, std::plus(), std::not_equal_to()), 500);
  }
}

TEST(Speed, TheSliderIsLogarithmicFromOneInThreeSecondsToAThousandASecond) {
  LabVisitor visitor;
  const base::Rect slider = visitor.rect("speed");
  EXPECT_TRUE(visitor.reads("9 per second Steady"));
  visitor.point("down", slider.center());
  EXPECT_EQ(visitor["rate"], 18);  // the geometric mean of the ends
  visitor.point("move", base::Point{0, 0});
  EXPECT_DOUBLE_EQ(visitor["rate"], 1.0 / 3);
  EXPECT_TRUE(visitor.reads("1 every 3 s"));
  visitor.point("up", base::Point{1919, 0});
  EXPECT_TRUE(visitor.reads("1,000 per second"));
  visitor.play("click start\nwait 2");
  EXPECT_EQ(visitor["generation"], 2000);
}

TEST(PresetCards, ScrollByWheelDragAndKeyboard) {
  for (const char* way : {"wheel 400 980 -30", "down 700 980\nmove 100 980\nup 100 980",
                          "touch 0 down 700 980\ntouch 0 move 100 980\ntouch 0 up 100 980"}) {
    LabVisitor visitor;
    EXPECT_FALSE(visitor.rect("preset.pulsar").empty());
    visitor.play(way);
    EXPECT_TRUE(visitor.rect("preset.pulsar").empty()) << way;
    EXPECT_EQ(visitor["preset"], "pulsar") << "scrolling chose a card";
  }
  LabVisitor visitor;
  for (int tabs = 0; tabs < 30 && visitor["focus"] != "preset.pulsar"; ++tabs) visitor.key("tab");
  for (int card = 1; card < 11; ++card) visitor.key("right");
  EXPECT_FALSE(visitor.rect("preset.beehive").empty());
  visitor.key("enter");
  EXPECT_EQ(visitor["preset"], "beehive");
}

TEST(Lists, OneThatGoesOnHasABarThatFollowsIt) {
  Visitor visitor({1280, 720});
  const auto bar = [&] {
    const base::Frame picture = visitor.presenter().frame();
    for (const base::Layer& layer : picture.scene.layers) {
      for (const base::Shape& shape : layer.shapes) {
        if (shape.rect.x > 1270 && shape.rect.h > 100) return shape.rect;
      }
    }
    return base::Rect{};
  };
  visitor.play("click challenges\nwait 0.6");
  const base::Rect at_top = bar();
  ASSERT_FALSE(at_top.empty());
  visitor.play("wheel 640 400 -30\nwait 1");
  EXPECT_GT(bar().y, at_top.y + 50);
  EXPECT_NEAR(bar().bottom(), 720, 15);
  visitor.play("size 1280 2400\nwait 1");
  EXPECT_TRUE(bar().empty());
}

TEST(PresetCards, AThumbnailMovesOnlyUnderThePointer) {
  LabVisitor visitor;
  const auto shapes_over_time = [&] {
    std::set<std::size_t> counts;
    for (int look = 0; look < 8; ++look) {
      visitor.wait(0.1);
      counts.insert(visitor.presenter().frame().scene.layers.front().shapes.size());
    }
    return counts.size();
  };
  EXPECT_EQ(shapes_over_time(), 1U);
  visitor.point("move", visitor.rect("preset.pulsar").center());
  EXPECT_EQ(shapes_over_time(), 3U);  // the pulsar's phases differ in population
}

TEST(Words, TheRuleCardsFollowTheRule) {
  LabVisitor visitor;
  for (const char* words : {"eight neighbors", "exactly 3", "2 or 3", "too lonely", "too crowded"}) {
    EXPECT_TRUE(visitor.reads(words)) << words;
  }
  visitor.play("drop " TESTS "/journals/highlife.rle");
  EXPECT_TRUE(visitor.reads("with 3 or 6 neighbors"));
}

TEST(Words, AboutNamesConwayAndHelpListsEveryKey) {
  LabVisitor visitor;
  visitor.play("click more\nclick about\nwait 1");
  for (const char* words : {"Conway", "1970", "Scientific American", "anything a computer can"}) {
    EXPECT_TRUE(visitor.reads(words)) << words;
  }
  using exhibit::Screen;
  const std::map<Screen, std::string> ways{{Screen::lab, ""},
                                           {Screen::play, "key shift+p"},
                                           {Screen::name, "key shift+p\nkey n\ntext a\nkey enter"},
                                           {Screen::match, "key shift+p\nkey v"},
                                           {Screen::invent, "key shift+i"},
                                           {Screen::challenge, "key shift+c\nclick challenge.adder"}};
  const exhibit::Words& words = exhibit::english();
  const Folder folder;
  for (const auto& [screen, way] : ways) {
    ModeVisitor there(exhibit::Mode::desk, folder, "share.url = 'https://example.org/'", {1920, 1080});
    there.play(fmt::format("key enter\n{}\nkey ?\nwait 1", way));
    for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
      const auto* own = std::get_if<Screen>(&row.scope);
      if (row.keys.empty() || screen != (own == nullptr || *own == Screen::hero ? Screen::lab : *own)) continue;
      const std::string does = "does." + std::string(row.id);
      EXPECT_TRUE(there.reads(words.has(does) ? words[does] : label_of(row.control, words))) << row.id;
    }
  }
}

// The picture's line of text that holds these words.
base::Mark line_with(Visitor& visitor, std::string_view words) {
  for (const base::Layer& layer : visitor.presenter().frame().scene.layers) {
    for (const base::Mark& mark : layer.marks) {
      if (mark.text.find(words) != std::string::npos) return mark;
    }
  }
  throw std::runtime_error(std::string(words) + " is not on screen");
}

TEST(TypedLine, APressPlacesTheCaret) {
  LabVisitor visitor;
  visitor.play("key ctrl+f\nwait 0.3\ntext ññññññññ");
  const base::Rect text = line_with(visitor, "ñññ").rect;
  visitor.point("click", text.center());
  visitor.play("text -");
  visitor.point("click", text.center() + base::Point{text.w * 2, 0});
  visitor.play("text !");
  EXPECT_EQ(visitor["typed"], "ññññ-ññññ!");
}

TEST(TypedLine, ALongOneShowsWhatIsAroundTheCaret) {
  LabVisitor visitor;
  const std::string filler(1000, 'x');
  visitor.play("key g\nwait 0.3\ntext first" + filler + "last");
  const int size = line_with(visitor, "xlast").font.size;
  visitor.play("key home");
  EXPECT_EQ(line_with(visitor, "firstx").font.size, size);
  for (int press = 0; press < 500; ++press) visitor.key("right");
  visitor.play("text here\nkey right\nkey right\nkey right");
  const base::Mark shown = line_with(visitor, "xhere");
  EXPECT_THAT(shown.text, testing::AllOf(testing::StartsWith("…"), testing::EndsWith("…")));
  visitor.point("click", shown.rect.center());
  EXPECT_EQ(line_with(visitor, "xhere").text, shown.text) << "it moved under the pointer";
}

TEST(Widgets, KnowWhatTheyAreEvenWhereOnlyAnIconIsDrawn) {
  LabVisitor visitor;
  visitor.play("key n\nkey n\nkey shift+f");
  const auto traits = [&](const char* id) {
    const Json widget = visitor["widgets"][id];
    return Json{widget["role"], widget["label"], widget["value"], widget["selected"]};
  };
  EXPECT_EQ(traits("follow"), Json({"button", "Follow the pattern", nullptr, true}));
  EXPECT_EQ(traits("preset.pulsar"), Json({"button", "Pulsar", nullptr, true}));
  EXPECT_EQ(traits("speed"), Json({"slider", "SPEED", "9 per second", false}));
  EXPECT_EQ(traits("timeline")[2], "2");
  visitor.play("key shift+a\nclick access.contrast");
  EXPECT_EQ(traits("access.contrast"), Json({"toggle", "High contrast", nullptr, true}));
}

TEST(Keys, NoTwoControlsOfAScreenShareOne) {
  using exhibit::Scope;
  using exhibit::Screen;
  const std::array screens{Scope(Screen::lab),   Scope(Screen::play),      Scope(Screen::name),
                           Scope(Screen::match), Scope(Screen::challenge), Scope(Screen::invent)};
  for (const Scope screen : screens) {
    std::set<std::string_view> taken;
    for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
      const Scope own = row.scope == Scope(Screen::hero) ? Screen::lab : row.scope;
      if (own != screen && std::ranges::count(screens, own) > 0) continue;
      for (const std::string_view key : row.keys) EXPECT_TRUE(taken.insert(key).second) << key;
    }
  }
}

TEST(Keys, TabReachesEveryEnabledControl) {
  for (const char* opening : {"key n", "key m", "key p", "key ctrl+a", "key g", "key shift+l", "click more", "key f1",
                              "key escape\nwait 1"}) {
    LabVisitor visitor;
    visitor.play(opening);
    std::set<std::string> enabled;
    const Json widgets = visitor["widgets"];
    for (const auto& [id, widget] : widgets.items()) {
      if (widget["enabled"]) enabled.insert(id);
    }
    std::set<std::string> reached;
    for (std::size_t tabs = 0; tabs <= widgets.size(); ++tabs) {
      visitor.key("tab");
      if (const std::string focus = visitor["focus"]; focus != "board") {
        reached.insert(focus);
        EXPECT_FALSE(visitor.rect(focus).empty()) << focus;
      }
    }
    EXPECT_EQ(reached, enabled) << opening;
  }
}

}  // namespace
}  // namespace vivarium::tests
