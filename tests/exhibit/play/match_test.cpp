// A match, and how fair it is.
#include <gmock/gmock.h>

#include "support/table.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Match;

struct Habit {
  int length = 0;  // as a Scribbler has them
  int rest = 0;
  int waits = 0;  // ticks, before it begins
};
constexpr Habit steady_taps{0, 98};
constexpr Habit short_strokes{24, 280};
constexpr Habit wild_scribbles{120, 1};
constexpr Habit wild_taps{0, 4};
constexpr Habit last_seconds{0, 4, 3400};

// How many of so many matches each hue wins.
std::vector<int> wins_of(const std::vector<Habit>& habits, int matches) {
  std::vector<int> wins(std::max<std::size_t>(habits.size(), 2));
  life::Random random(1970);
  for (; matches > 0; --matches) {
    Match match(random());
    match.play.cover(whole_table);
    match.set_players(static_cast<int>(habits.size()));
    match.start();
    const float lane = 1920 / static_cast<float>(habits.size());
    std::vector<Scribbler> players;
    for (const Habit habit : habits) {
      const auto seat = static_cast<int>(players.size());
      players.emplace_back(seat, random(), base::Rect{static_cast<float>(seat) * lane + 10, 100, lane - 20, 800},
                           habit.length, habit.rest);
    }
    for (int tick = 0; match.standing() == Match::Standing::running; ++tick) {
      for (std::size_t seat = 0; seat < players.size(); ++seat) {
        if (const auto touch = tick >= habits[seat].waits ? players[seat].tick() : std::nullopt) match.follow(*touch);
      }
      match.tick(base::WaitPolicy::none, {.flash_guard = false});
    }
    if (const auto winner = match.leader()) ++wins.at(*winner);
  }
  std::cout << "wins: " << testing::PrintToString(wins) << '\n';
  return wins;
}

TEST(MatchTuning, NoSeatHasAnEdge) {
  for (const int players : {2, 3, 4}) {
    for (const int wins : wins_of(std::vector(static_cast<std::size_t>(players), steady_taps), 10 * players))
      EXPECT_TRUE(wins >= 4 && wins <= 16) << players;
  }
}

TEST(MatchTuning, NeitherHasteNorWaitingAlwaysWins) {
  EXPECT_LE(wins_of({wild_scribbles, steady_taps}, 16).front(), 10);
  EXPECT_LE(wins_of({wild_taps, steady_taps}, 16).front(), 12);
  EXPECT_LE(wins_of({last_seconds, steady_taps}, 16).front(), 4);
  EXPECT_GE(wins_of({short_strokes, steady_taps}, 16).front(), 3) << "drawing is worth it too";
}

TEST(MatchTuning, TheOpponentIsGoodButCanBeBeaten) {
  const int visitors = wins_of({steady_taps}, 16).front();
  EXPECT_TRUE(visitors >= 2 && visitors <= 8) << visitors;
}

TEST(Match, ALoneVisitorGetsAnOpponentAndAgainIsOneTap) {
  PlayVisitor visitor;
  visitor.play("click 300 300\nclick start");
  const life::Pattern drawing = visitor.cells();
  EXPECT_EQ(visitor["match"], nullptr);
  visitor.play("click things\nclick match\nwait 0.6\nclick 900 200");
  EXPECT_TRUE(visitor["screen"] == "play" && visitor["match"]["standing"] == "ready" && visitor["population"] == 0);
  visitor.play("click match.start\nwait 59");
  EXPECT_TRUE(visitor["match"]["standing"] == "running" && visitor["match"]["scores"][0] == 0 &&
              visitor["match"]["scores"][1] > 50);
  visitor.wait(1.5);
  const Json scores = visitor["match"]["scores"];
  EXPECT_TRUE(visitor["match"]["standing"] == "over" && visitor.reads("The computer wins") &&
              scores[1] == visitor["population"]);
  visitor.play("click 900 200\nkey enter\nkey f\nwait 1");
  EXPECT_EQ(visitor["match"]["scores"], scores);
  visitor.click("match.start");
  EXPECT_TRUE(visitor["match"]["standing"] == "running" && visitor["population"] == 0);
  visitor.key("escape");
  EXPECT_TRUE(visitor["match"] == nullptr && visitor.cells() == drawing);
}

TEST(Match, InkRunsOutAndComesBackForEachPlayerAlone) {
  PlayVisitor visitor;
  visitor.play("key v\nkey 3\nkey space");
  for (int tap = 0; tap < 9; ++tap) visitor.play(fmt::format("click 300 {}", 150 + 80 * tap));
  const Json spent = visitor["match"];
  EXPECT_TRUE(spent["ink"] == Json({0, 1, 1}) && spent["scores"][0] >= 20 && spent["scores"][0] <= 28) << spent;
  visitor.play("key enter\ndown 1800 200\nmove 1700 600\nup 1700 600");
  EXPECT_TRUE(visitor["match"]["scores"][1] > 0 && visitor["match"]["scores"][2] > 0);
  visitor.play("size 1080 1920\nwait 7");
  EXPECT_EQ(visitor["match"]["ink"], Json({1, 1, 1}));
}

TEST(Match, OnePlayerCannotEndItForTheOthers) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder);
  visitor.play(
      "click 300 300\nwait 1\nclick things\nclick match\nclick match.players.2\nclick match.start\nclick "
      "match.stop\nwait 2");
  EXPECT_EQ(visitor["match"]["standing"], "running");
  visitor.play("click call_off\nkey 4\nkey space\nwait 7\nkey escape\nwait 1");
  EXPECT_TRUE(visitor["match"]["players"] == 2 && visitor["match"]["seconds_left"] < 51);
  visitor.wait(6);
  EXPECT_EQ(visitor["match"], nullptr);
}

TEST(Match, NobodyEndsALonePlayersStroke) {
  PlayVisitor visitor;
  visitor.play(
      "key v\nclick match.start\nwait 6\ntouch 1 down 300 300\ntouch 1 move 340 350\nclick match.stop\nwait 1");
  EXPECT_EQ((Json{visitor["match"]["standing"], visitor["waiting"]}), (Json{"running", true}));
  visitor.play("click call_off\ntouch 1 up 340 350\nwait 0.5\nclick match.stop");
  EXPECT_EQ(visitor["match"]["standing"], "ready");
}

TEST(Match, WorldsNamesAndMatchesAreInTheCountsAndNoWordIs) {
  const Folder folder;
  const std::string settings = folder.write("c.toml", "kiosk.counts_file = 'visits.csv'");
  const std::string journal = folder.write("j",
                                           "size 640 480\nkey x\nwait 1\nclick worlds\nclick world.bugs\nclick "
                                           "things\nclick creature.nest\nkey n\ntext Zoe\nkey enter\n"
                                           "key escape\nkey escape\nkey v\nkey space");
  command({"replay", journal, "--kiosk", "--config", settings, "--state", folder.path("state")});
  EXPECT_THAT(folder.read("visits.csv"), testing::EndsWith(",bugs creature name match\n"));
  EXPECT_EQ(command({"visits", folder.path("visits.csv"), "--json"}).json()["played"]["match"], 1);
}

}  // namespace
}  // namespace vivarium::tests
