// Edits of large patterns are tasks, and all that a visitor makes stays within one budget of memory.
#include <fmt/format.h>

#include "support/parts.h"
#include "support/property.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class LargeBoard : public testing::Test {
 protected:
  void SetUp() override {
    visitor.play("paste x=0,y=0,rule=B3/S23:P8192,8192\\n5o$5o$obo!\nwait 1\nkey ctrl+a\nkey ctrl+c\nkey d");
  }
  // As in a window, where nothing waits for the work.
  void press(const char* chord) { visitor.presenter().handle(base::Key{chord}); }

  LabVisitor visitor{{800, 600}};
};

TEST_F(LargeBoard, NoEditIsMadeOnTheFramesPath) {
  visitor.play("key n");
  for (const char* lines :
       {"key r", "key c", "key backspace", "key k", "key ctrl+a\nkey delete", "key ctrl+a\nkey ctrl+x",
        "key p\nclick 100 150", "key j\nclick 100 150", "key d\nclick 100 150", "key shift+l\nclick rule.seeds"}) {
    const int run = visitor.presenter().exhibit().lab().document().run_id();
    visitor.play(std::string(lines) + "\nlate 0");
    EXPECT_TRUE(visitor["busy"] == true && visitor.presenter().exhibit().lab().document().run_id() == run) << lines;
    visitor.presenter().collect();
    EXPECT_NE(visitor.presenter().exhibit().lab().document().run_id(), run) << lines;
    visitor.play("key ctrl+z\nkey d");
  }
}

TEST_F(LargeBoard, OfManyTapsOnlyTheLastWaitsAndEscapeDropsThem) {
  for (int tap = 0; tap < 20; ++tap) press("r");
  press("escape");
  visitor.presenter().collect();
  EXPECT_EQ(visitor["population"], 12);
  for (int tap = 0; tap < 20; ++tap) press("r");
  visitor.presenter().collect();
  visitor.key("ctrl+z");
  EXPECT_GT(visitor["population"], 1'000'000);
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor["population"], 12);
}

TEST_F(LargeBoard, AStrokeLosesNoCellAndIsOneStep) {
  visitor.play("key c\nwait 1");
  const life::Cell from = visitor.presenter().exhibit().lab().camera().middle();
  visitor.presenter().handle(base::Pointer{0, base::Phase::down, visitor.pixel_of(from)});
  for (life::Coord x = 1; x < 5; ++x)
    visitor.presenter().handle(base::Pointer{0, base::Phase::move, visitor.pixel_of(from + life::Cell{x, 0})});
  visitor.presenter().collect();
  EXPECT_EQ(visitor["population"], 5);
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor["population"], 0);
}

TEST(Stamp, TurnsAndFlipsAsItsCellsWould) {
  for_all(40, [] {
    exhibit::Stamp stamp(*source_of("5o$o2b2o2$b3o!"), {});
    const auto cells_of_stamp = [&] {
      std::set<std::pair<life::Coord, life::Coord>> cells;
      stamp.for_runs({}, life::open_plane, [&](std::span<const life::Run> runs) {
        for (const life::Run run : runs) {
          RC_ASSERT(stamp.frame().contains(life::Box::of(run)));
          for (life::Coord x = run.x; x < run.x + run.length; ++x) cells.emplace(x, run.y);
        }
      });
      return cells;
    };
    for (int change = 0; change < 6; ++change) {
      const bool turns = coin();
      decltype(cells_of_stamp()) expected;
      for (const auto& [x, y] : cells_of_stamp()) expected.emplace(turns ? -y : -x, turns ? x : y);
      (stamp.*(turns ? &exhibit::Stamp::turn_clockwise : &exhibit::Stamp::flip_sideways))();
      RC_ASSERT(expected.size() == 11U && cells_of_stamp() == expected);
    }
  });
}

TEST(MemoryBudget, PastItComesANoticeAndTheBoardStays) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, opens_lab + "lab.memory_mib = 32" + beehive_tour);
  const auto expect_refusal_of = [&](const std::string& lines) {
    const Json before = visitor["population"];
    visitor.play(lines);
    EXPECT_TRUE(visitor["notice"].dump().find("more than the 32 MiB of memory") != std::string::npos) << lines;
    EXPECT_EQ(visitor["population"], before) << lines;
    visitor.key("escape");
  };
  visitor.play("key x\nwait 1\nkey r\nkey shift+l\nclick rule.seeds\nkey escape");
  expect_refusal_of("key g\ntext 9000\nkey enter");
  visitor.play("key g\ntext 500\nkey enter\nkey ctrl+a\nkey ctrl+c\nkey ctrl+v\nkey o\nkey o\nkey o\nkey o\nwait 1");
  ASSERT_EQ(visitor["tool"], "stamp");
  std::string click;
  for (int stamps = 0; visitor["notice"] == nullptr && stamps < 200; ++stamps)
    visitor.play(click = fmt::format("click {} {}", 60 + stamps * 37 % 700, 150 + stamps * 53 % 200));
  expect_refusal_of("key escape\n" + click);
  EXPECT_LE(visitor.presenter().exhibit().lab().board().bytes(), std::size_t{2} << 20U);
}

TEST(MemoryBudget, TheCommandLinesLimitIsNamedAsItWasGiven) {
  for (const char* engine : {"hash", "tiles"})
    expect_refusal(command({"run", "--random", "0.3", "--grid", "3000x3000", "--edges", "open", "--gens", "9",
                            "--memory", "1", "--engine", engine}),
                   1, "the limit of 1 MiB");
}

}  // namespace
}  // namespace vivarium::tests
