#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using base::Rect;

void expect_usable(Visitor& visitor) {
  const Json widgets = visitor["widgets"];
  for (const auto& [id, widget] : widgets.items()) {
    if (rect_of(widget["rect"]).empty()) continue;
    for (const auto& [other_id, other] : widgets.items()) {
      const bool apart = intersection(rect_of(widget["rect"]), rect_of(other["rect"])).empty();
      EXPECT_TRUE(id == other_id || apart) << id << " overlaps " << other_id;
    }
  }
  for (const auto& [id, widget] : widgets.items()) {
    ASSERT_TRUE(visitor.presenter().reach(id)) << id;
    const Rect rect = visitor.presenter().ui().find(id)->visible;
    EXPECT_GE(std::min(rect.w, rect.h), 24) << id;
  }
}

// Only the topmost layer is judged: a sheet is meant to cover what is under it.
void expect_legible(Visitor& visitor) {
  base::Frame picture = visitor.presenter().frame();
  if (picture.scene.layers.size() > 1 && picture.scene.layers.back().marks.empty()) picture.scene.layers.pop_back();
  const std::vector<base::Mark>& marks = picture.scene.layers.back().marks;
  EXPECT_FALSE(marks.empty());
  for (const base::Mark& mark : marks) {
    EXPECT_FALSE(mark.text.ends_with("…")) << mark.text;
    for (const base::Mark& other : marks) {
      const bool apart = intersection(intersection(mark.rect, mark.clip), intersection(other.rect, other.clip)).empty();
      EXPECT_TRUE(&mark == &other || apart) << mark.text << " overlaps " << other.text;
    }
  }
}

class WindowSize : public testing::TestWithParam<base::Size> {};

TEST_P(WindowSize, NothingOverlapsOrIsOutOfReach) {
  std::filesystem::current_path(TESTS "/journals");  // for the Save sheet to list
  Visitor visitor(GetParam());
  for (const char* next : {"",
                           "key enter",
                           "key m",
                           "key p",
                           "key s",
                           "key f2",
                           "key f1",
                           "key a",
                           "key l",
                           "key shift+l",
                           "key g",
                           "key ctrl+f",
                           "key ctrl+s",
                           "key escape\nkey shift+g",
                           "key escape\nkey h",
                           "key j\nkey tab",
                           "key k",
                           "key shift+p\nwait 0.5",
                           "key w",
                           "key shift+c\nwait 0.5",
                           "click challenge.or-gate\nwait 0.5"}) {
    SCOPED_TRACE(next);
    visitor.play(fmt::format("{}\nwait {}", next, visitor["screen"] == "hero" ? 1.2 : 0.25));
    expect_legible(visitor);
    expect_usable(visitor);
  }
}

TEST_P(WindowSize, NorDoesAnythingInAKiosk) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {pin = '1111', idle_seconds = 3}\ndisplay.scale = 4",
                      GetParam());
  for (const char* next : {"wait 1", "key c", "key l", "key f2", "key ctrl+shift+q", "text 1111\nkey enter"}) {
    SCOPED_TRACE(next);
    visitor.play(fmt::format("{}\nwait 0.6", next));
    expect_legible(visitor);
    expect_usable(visitor);
  }
}

TEST_P(WindowSize, ThePanelIsBesideTheBoardWhenWideAndUnderItWhenNarrow) {
  const LabVisitor visitor(GetParam());
  const Rect board = rect_of(visitor["board"]);
  if (GetParam().width > GetParam().height * 6 / 5) {
    EXPECT_GT(visitor.rect("start").x, board.right());
  } else {
    EXPECT_GT(visitor.rect("start").y, board.bottom());
  }
  EXPECT_TRUE(board.contains(visitor.pixel_of({-6, -6})));
  EXPECT_LT(visitor.pixel_of({6, 6}).y, visitor.rect("tool.draw").y);
}

TEST_P(WindowSize, ResizingNeverChangesTheCells) {
  LabVisitor visitor;
  visitor.play("key r\nkey n");
  const life::Pattern before = visitor.cells();
  visitor.play(fmt::format("size {} {}\nwait 0.2\nsize 1 1\nwait 0.2", GetParam().width, GetParam().height));
  EXPECT_EQ(visitor.cells(), before);
}

TEST(Layout, ATinyWindowStillTakesInputAndDraws) {
  for (const char* size : {"size 1 1", "size 1 900", "size 900 1", "size 7 5"}) {
    Visitor visitor;
    visitor.play(size);
    for (const char* next :
         {"click 0 0",  "key enter",  "wheel 0 0 5", "key f",       "key r",   "key f1",    "key u",
          "key ctrl+f", "key ctrl+s", "key escape",  "key shift+c", "key tab", "key enter", "key up",
          "key enter",  "key space",  "key shift+t", "key c",       "key w",   "key l",     "key n"}) {
      visitor.play(fmt::format("{}\nwait 0.05", next));
      visitor.presenter().frame();
    }
    EXPECT_GT(visitor["cell_size"], 0);
    EXPECT_EQ(visitor["generation"], 1);
  }
}

INSTANTIATE_TEST_SUITE_P(Layout, WindowSize,
                         testing::ValuesIn(std::vector<base::Size>{{480, 640},
                                                                   {480, 2160},
                                                                   {800, 640},
                                                                   {800, 1360},
                                                                   {1000, 1000},
                                                                   {1024, 768},
                                                                   {1280, 720},
                                                                   {1920, 1080},
                                                                   {3840, 640},
                                                                   {3840, 2160}}),
                         [](const auto& size) { return fmt::format("{}x{}", size.param.width, size.param.height); });

}  // namespace
}  // namespace vivarium::tests
