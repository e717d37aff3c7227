// What Access offers, the key that leaves only the board, and what a small or keyless screen is spared.
#include <fmt/format.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using base::Rect;

const std::array<std::string_view, 3> ways_to_boards{"click play", "key enter",
                                                     "key shift+c\nwait 0.6\nclick challenge.birth"};

int size_of_text(Visitor& visitor, std::string_view text) {
  const base::Frame frame = visitor.presenter().frame();
  for (const base::Layer& layer : frame.scene.layers) {
    const auto mark = std::ranges::find(layer.marks, text, &base::Mark::text);
    if (mark != layer.marks.end()) return mark->font.size;
  }
  return 0;
}

TEST(Access, LargerTextNeverShrinksTheCells) {
  for (const base::Size window : {base::Size{1280, 720}, {1080, 1920}, {480, 640}}) {
    for (const std::string_view way : ways_to_boards) {
      Visitor visitor(window);
      visitor.play(fmt::format("{}\nwait 0.6", way));
      const Json cell_size = visitor["cell_size"];
      const int text_size = size_of_text(visitor, "Access");
      visitor.play("click access\nclick access.text\nkey escape\nwait 0.3");
      EXPECT_GE(visitor["cell_size"], cell_size) << way;
      EXPECT_GT(size_of_text(visitor, "Access"), 1.15 * text_size) << way << ' ' << window.width;
    }
  }
}

TEST(Access, HighContrastGivesAStrongGridOnBlack) {
  LabVisitor visitor;
  const float usual = visitor.presenter().frame().scene.field.style.lines.a;
  visitor.play("click access\nclick access.contrast");
  const base::ScreenImage scene = visitor.presenter().frame().scene;
  EXPECT_GT(scene.field.style.lines.a, 5 * usual);
  EXPECT_GE((luminance(mix(scene.backdrop.top, base::Color::hex(0xffffff), scene.field.style.lines.a)) + 0.05F) / 0.05F,
            3);
}

TEST(Access, OnATallScreenEverythingComesWithinReachUntilTheNextVisitor) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {idle_seconds = 3, prompt_seconds = 0}" + beehive_tour,
                      {1080, 1920});
  visitor.play("key x\nwait 0.6\nclick lab\nwait 0.6");
  EXPECT_GT(visitor.rect("access").y, 1400);
  visitor.play("click access\nclick access.reach");
  for (const char* next : {"click close", "click more", "click challenges", "click challenge.birth"}) {
    visitor.play(fmt::format("{}\nwait 0.6", next));
    const Json widgets = visitor["widgets"];
    for (const auto& [id, widget] : widgets.items())
      EXPECT_TRUE(rect_of(widget["rect"]).empty() || widget["rect"][1] >= 950) << id;
  }
  EXPECT_GT(visitor.pixel_of({0, 0}).y, 960);
  visitor.play("wait 4\nkey x\nwait 0.6");
  EXPECT_EQ(visitor["access"]["reach"], false);
  visitor.play("size 1920 1080\nclick access");
  EXPECT_FALSE(visitor["widgets"].contains("access.reach"));
}

TEST(Access, ATouchKioskOffersNoSheetOfKeys) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, beehive_tour);
  visitor.play("touch 0 down 600 300\ntouch 0 up 600 300\nwait 1\nclick lab\nwait 0.6\nclick more");
  EXPECT_FALSE(visitor["widgets"].contains("help"));
  visitor.play("key escape\nclick more");
  EXPECT_TRUE(visitor["widgets"].contains("help"));
}

TEST(Access, TheHintForLostCellsFindsThemItself) {
  LabVisitor visitor;
  visitor.play("key u");
  for (int press = 0; press < 20; ++press) visitor.key("ctrl+left");
  visitor.play("wait 1\nclick find\nwait 1");
  EXPECT_TRUE(rect_of(visitor["board"]).contains(visitor.pixel_of({0, 0})));
}

TEST(Access, InTheSmallestWindowNothingCoversThePattern) {
  LabVisitor visitor({480, 640});
  for (const char* next : {"", "key p", "key m", "key ctrl+a", "key d\npaste nonsense"}) {
    visitor.play(fmt::format("{}\nwait 0.3", next));
    const base::Point corner = visitor.pixel_of({-6, -6});
    const base::Point far = visitor.pixel_of({6, 6});
    const Rect pulsar{corner.x, corner.y, far.x - corner.x, far.y - corner.y};
    const base::Frame frame = visitor.presenter().frame();
    for (const base::Layer& layer : frame.scene.layers) {
      for (const base::Shape& shape : layer.shapes)
        EXPECT_TRUE(shape.fill.a < 0.5F || intersection(shape.rect, pulsar).empty()) << next;
    }
  }
}

TEST(BoardOnly, OneKeyHidesAllElseAndEscapeBringsItBack) {
  for (const std::string_view way : ways_to_boards) {
    Visitor visitor;
    visitor.play(fmt::format("{}\nwait 1", way));
    const Json before = visitor.state();
    visitor.play("key shift+h\nwait 0.3");
    EXPECT_EQ(visitor["widgets"], Json::object()) << way;
    EXPECT_EQ(visitor["board"], Json({0, 0, 1920, 1080}));
    EXPECT_FALSE(visitor.reads("e")) << way;
    if (before["screen"] == "lab") visitor.play("key f2\nclick close");
    visitor.play("key escape");
    EXPECT_TRUE(visitor["widgets"] == before["widgets"] && visitor["screen"] == before["screen"]) << way;
  }
}

}  // namespace
}  // namespace vivarium::tests
