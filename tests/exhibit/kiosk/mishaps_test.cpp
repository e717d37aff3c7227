#include <fmt/format.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;
using testing::HasSubstr;

TEST(Mishaps, AnyJammedButtonExpiresWhateverTheMouseDoesMeanwhile) {
  for (const char* button : {"right", "middle"}) {
    const Folder folder;
    ModeVisitor visitor(Mode::kiosk, folder, "kiosk.stuck_seconds = 5");
    visitor.play(fmt::format("click 900 500\nwait 1\ndown 600 400 {}\nclick 620 400", button));
    for (int second = 0; second < 6; ++second) visitor.play(fmt::format("move {} 300\nwait 1", 200 + 50 * second));
    visitor.click("worlds");
    EXPECT_EQ(visitor["sheet"], "worlds") << button;
    EXPECT_THAT(visitor.log(), HasSubstr("is stuck"));
  }
}

TEST(Mishaps, TheTourAsksBeforeItClearsAVisitorsDrawing) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, opens_lab + beehive_tour);
  visitor.play("key x\nwait 1\nclick 100 200\nclick more\nclick tour");
  EXPECT_EQ(visitor["sheet"], "leave");
  visitor.play("click cancel");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor["population"] == 7);
  visitor.play("click tour\nclick leave");
  EXPECT_EQ(visitor["screen"], "tour");
  visitor.play("key x\nwait 1\nkey shift+t");
  EXPECT_EQ(visitor["screen"], "tour") << "with nothing made, there is nothing to ask";
}

constexpr std::string_view counting = "kiosk = {idle_seconds = 1, prompt_seconds = 1, counts_file = 'c.csv'}";

TEST(Mishaps, TheStaffAreToldWhenVisitsAreNotCounted) {
  const Folder folder;
  folder.write("c.csv", "a shopping list");
  ModeVisitor visitor(Mode::kiosk, folder, counting);
  visitor.play("key x\nwait 3\nkey ctrl+shift+q\nwait 1");
  EXPECT_TRUE(visitor.reads("Visits are not being counted."));
  EXPECT_EQ(folder.read("c.csv"), "a shopping list");
}

}  // namespace
}  // namespace vivarium::tests
