// The flags that choose how the exhibit starts, and what they do to it.
#include "support/shell.h"

namespace vivarium::tests {
namespace {

nlohmann::json state_after(const std::string& journal, std::vector<std::string> flags) {
  const Folder folder;
  flags.insert(flags.begin(), {"replay", folder.write("j", "size 640 480\n" + journal + "\nstate")});
  return command(flags).json();
}

TEST(Flags, AttractStartsInTheTourAndComesBackToItButIsNoKiosk) {
  EXPECT_EQ(state_after("", {})["screen"], "hero");
  const nlohmann::json start = state_after("", {"--attract"});
  EXPECT_TRUE(start["screen"] == "tour" && start["kiosk"] == nullptr && start["fullscreen"] == false);
  EXPECT_EQ(state_after("key x\nwait 59", {"--attract"})["screen"], "play");
  EXPECT_EQ(state_after("key x\nwait 61", {"--attract"})["screen"], "tour");
  expect_refusal(command({"replay", "j", "--attract", "--kiosk"}), 2, "choose one of");
}

TEST(Flags, ReducedMotionHoldsTheToursCameraStill) {
  const Folder folder;
  const std::string settings = folder.write("c.toml", "tour.scene = [{preset = 'acorn', speed = 60}]");
  const auto moves = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--attract", "--config", settings});
    return state_after("wait 0.1", flags)["cell_size"] != state_after("wait 2", flags)["cell_size"];
  };
  EXPECT_TRUE(moves({}));
  EXPECT_FALSE(moves({"--reduced-motion"}));
}

}  // namespace
}  // namespace vivarium::tests
