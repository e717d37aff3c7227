// The worlds of Play, their creatures, and a curator's own.
#include <gmock/gmock.h>

#include "engine/analysis/repetition.h"
#include "exhibit/view/cell_model.h"
#include "support/table.h"
#include "support/visitor.h"
#include "support/worlds.h"

namespace vivarium::tests {
namespace {

// The share of the cells that give a fifth of white's light or more.
double bright_share(const exhibit::Play& play) {
  const exhibit::Afterglow& afterglow = play.simulation().afterglow();
  std::vector<base::CellLook> looks = afterglow.looks(1);
  play.wear().dim(looks, afterglow.is_colored());
  const auto bright = std::ranges::count_if(
      looks, [&](base::CellLook look) { return exhibit::modeled_luminance(look, afterglow.is_colored()) >= 0.2F; });
  return static_cast<double>(bright) / static_cast<double>(looks.size());
}

std::vector<Scribbler> three_scribblers() {
  return {{1, 1, {0, 0, 640, 900}, 50, 40}, {2, 2, {640, 0, 640, 900}, 90, 20}, {3, 3, {1280, 0, 640, 900}, 25, 65}};
}

void scribble(exhibit::Play& play, std::vector<Scribbler>& children, exhibit::Accessibility accessibility) {
  for (Scribbler& child : children) {
    if (const auto touch = child.tick()) play.follow(*touch);
  }
  play.tick(base::WaitPolicy::none, accessibility);
}

class EachWorld : public testing::TestWithParam<std::string> {
 protected:
  static exhibit::SharedWorld shared_world() {
    return *std::ranges::find(exhibit::built_in_worlds(), GetParam(), &exhibit::World::id);
  }
};

TEST_P(EachWorld, IsNoDeadEndUnderThreeScribblersInFiveMinutes) {
  Table table(shared_world());
  exhibit::Play& play = table.play;
  std::vector<Scribbler> children = three_scribblers();
  double brightest = 0;
  for (int seconds = 0; seconds < 300; seconds += 10) {
    const exhibit::Board before = play.board();
    for (int tick = 0; tick < 600; ++tick) {
      scribble(play, children, {.flash_guard = false});
      if (tick % 30 == 0) brightest = std::max(brightest, bright_share(play));
    }
    EXPECT_GT(play.board().cells().difference(before.cells()), before.population() / 5) << seconds;
  }
  std::cout << GetParam() << " is at most " << std::lround(100 * brightest) << "% bright\n";
  EXPECT_LT(brightest, 0.5);

  play.let_go();
  play.toggle_running();
  const exhibit::Board untouched = play.board();
  table.drag({{700, 300}, {900, 500}, {1100, 300}}, 20);
  const auto later = static_cast<life::Generation>(3 * shared_world()->rate);
  EXPECT_GT(play.board().advanced(later).cells().difference(untouched.advanced(later).cells()), 20);
}

TEST_P(EachWorld, RunsAtASpeedThatTheGuardSeldomTouchesAt55Inches) {
  constexpr int ticks = 1500;
  Table table(shared_world());
  std::vector<Scribbler> children = three_scribblers();
  int guarded = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    scribble(table.play, children, {.flash_region = exhibit::flash_region({1920, 1080}, 55, std::nullopt)});
    ASSERT_EQ(table.play.simulation().afterglow().brightness(), 1);
    guarded += table.play.simulation().afterglow().would_flash() ? 1 : 0;
  }
  std::cout << GetParam() << " is blurred somewhere " << 100 * guarded / ticks << "% of the time\n";
  EXPECT_LT(guarded, ticks / 10);
}

TEST_P(EachWorld, HasCreaturesThatLastAndShipsThatGoTheWayTheyFace) {
  const exhibit::World& world = *shared_world();
  EXPECT_GE(world.creatures.size(), 2U);
  for (const exhibit::Creature& creature : world.creatures) {
    exhibit::Board board = world.new_board({{256, 144}, life::Edges::wrap});
    board.set(creature.cells);
    const exhibit::Board later = board.advanced(static_cast<life::Generation>(3 * world.rate));
    EXPECT_GT(later.cells().difference(later.advanced(1).cells()), 0) << creature.id;
  }
  for (const auto* kind : {&world.creatures, &world.ships}) {
    for (const exhibit::Creature& ship : world.rule.traits().has_chance ? std::vector<exhibit::Creature>() : *kind) {
      const exhibit::Board board = board_with(ship.cells, life::open_plane, world.rule);
      const exhibit::Board later = board.advanced(120);
      if (later.population() > 2 * board.population() || later.bounds() == board.bounds() || ship.faces == life::Cell{})
        continue;
      const life::Cell way = later.bounds().center() - board.bounds().center();
      EXPECT_GT(way.x * ship.faces.x + way.y * ship.faces.y, 0) << ship.id;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Worlds, EachWorld, testing::ValuesIn(world_ids()), named_for_its_world);

TEST(Worlds, EachNewOneMakesAllItsDiscoveries) {
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds()) {
    Table table(world);
    std::vector<Scribbler> children = three_scribblers();
    std::set<std::string> shown;
    for (int tick = 0; tick < 3600 && shown.size() < world->finds.size(); ++tick) {
      scribble(table.play, children, {.flash_guard = false});
      table.play.look_around(base::WaitPolicy::endless);
      if (const auto& found = table.play.discoveries.shown()) shown.insert(std::get<exhibit::Find>(found->what).id);
    }
    EXPECT_EQ(shown.size(), world->finds.size()) << world->id << testing::PrintToString(shown);
  }
}

TEST(Worlds, AWholeWaveIsNoSpiralAndABrokenOneIs) {
  PlayVisitor visitor;
  visitor.play("click worlds\nclick world.heartbeat\nclick 900 400");
  for (int second = 0; second < 12; ++second) {
    visitor.wait(1);
    EXPECT_NE(visitor["play"]["discovery"], "spiral");
  }
  visitor.play("click things\nclick creature.spirals\nkey enter\nwait 4");
  EXPECT_TRUE(visitor.reads("A spiral!"));
}

TEST(Worlds, AFingerCarvesOnlyWhereItIsCrowdedAndOldGrowthDimsBeforeItGoes) {
  Table table(exhibit::world_under(life::Rule::parse("B3/S12345"), exhibit::built_in_worlds()));
  table.drag({{500, 500}, {1400, 500}}, 30);
  table.pass(200);
  const auto cells_on_the_way = [&] { return figure_in(table.play.board().moment(), {-20, -3, 40, 3}, 120).size(); };
  ASSERT_GT(cells_on_the_way(), 40U);
  table.touch(base::Phase::down, {600, 520});
  table.touch(base::Phase::move, {1320, 520});
  table.pass(60);
  EXPECT_EQ(cells_on_the_way(), 0U);
  table.touch(base::Phase::up, {1320, 520});

  double most_dimmed = 0;
  life::Population fullest = 0;
  life::Population lost = 0;
  for (int look = 0; look < 40; ++look) {
    table.pass(30);
    fullest = std::max(fullest, table.play.board().population());
    lost = std::max(lost, fullest - table.play.board().population());
    most_dimmed = std::max(
        most_dimmed, static_cast<double>(table.play.board().population()) / (128 * 72) - bright_share(table.play));
  }
  EXPECT_GT(most_dimmed, 0.05);
  EXPECT_GT(lost, fullest / 4);
}

TEST(Worlds, AStrokeInWiresCarriesPulsesToItsEnd) {
  const exhibit::SharedWorld wires = exhibit::built_in_worlds().at(6);
  for (int way = 0; way < 16; ++way) {
    Table table(wires, static_cast<std::uint64_t>(way));
    const base::Point end =
        base::Point{960, 540} +
        base::Point{std::cos(0.4F * static_cast<float>(way)), std::sin(0.4F * static_cast<float>(way))} * 400;
    table.drag({{960, 540}, end}, 30);
    exhibit::Board board = table.play.board().advanced(100);
    bool arrives = false;
    for (int step = 0; step < 40; ++step, board = board.advanced(1))
      arrives |= board.state_at(table.play.cell_at(end)) == 1;
    EXPECT_TRUE(arrives) << way;
  }
}

TEST(Worlds, AnUntouchedForestIsNobodysDrawingAndClearGrowsItAgain) {
  PlayVisitor visitor;
  visitor.play("click worlds\nclick world.forest-fire\nclick start\nwait 1");
  const life::Pattern forest = visitor.cells();
  EXPECT_TRUE(visitor.in_play().is_blank() && visitor.reads("Draw anywhere"));
  visitor.play("click start\nclick 900 400\nwait 3\nclick start");
  EXPECT_FALSE(visitor.in_play().is_blank());
  visitor.click("clear");
  EXPECT_EQ(visitor.cells(), forest);
  visitor.play("click lab\nwait 0.6");
  EXPECT_TRUE(visitor["screen"] == "lab" && visitor.cells() == forest);
}

TEST(Worlds, AnyRuleFromTheLabCanBePlayedAndStaysAmongThem) {
  for (const char* rule : {"345/2/4", "B2/S34H", "B36/S23", "R10,C0,M1,S123..212,B123..170,NM", "Epidemic",
                           "B0123478/S01234678", "Langtons-Loops", "R200,C0,M1,S1..9000,B1..9000,NM"}) {
    LabVisitor visitor({640, 480});
    visitor.play(fmt::format("key shift+l\ntext {}\nkey enter\nwait 0.2", rule));
    const Json name = visitor["rule"];
    visitor.play("key shift+p\nwait 0.6\ndown 200 150\nmove 300 250\nwait 0.4\nmove 400 150\nup 400 150");
    EXPECT_TRUE(visitor["screen"] == "play" && visitor["play"]["world"] == "lab" && visitor["rule"] == name) << rule;
    const life::Pattern drawn = visitor.cells();
    visitor.wait(1);
    EXPECT_TRUE(!drawn.runs().empty() && visitor.cells() != drawn) << rule;
    visitor.play("click worlds\nclick world.life\nclick worlds\nclick world.lab");
    EXPECT_EQ(visitor["rule"], name);
  }
}

TEST(Worlds, ACuratorPicksAndOrdersThemAndAddsOneWithOnlyARule) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, R"(
      play.worlds = ["Ours", "heartbeat", "LIFE"]
      kiosk.hide = ["creature.ring", "match"]
      world = [{id = "ours", name = {en = "Builders", es = "Obreros"}, rule = "star-wars", colors = ["#ffffff", "#203080"]}])");
  visitor.play("click 600 300\nwait 5\nclick worlds\nwait 0.3");
  EXPECT_TRUE(visitor["rule"] == "345/2/4" && visitor["population"] > 0 && visitor.reads("Builders"));
  EXPECT_TRUE(visitor.rect("world.ours").x < visitor.rect("world.heartbeat").x &&
              !visitor["widgets"].contains("world.maze"));
  visitor.play("click world.heartbeat\nclick things");
  const Json widgets = visitor["widgets"];
  EXPECT_TRUE(widgets.contains("creature.spirals") && widgets.contains("name"));
  EXPECT_FALSE(widgets.contains("creature.ring") || widgets.contains("match"));
}

TEST(Worlds, FaultsInACuratorsAreNamed) {
  const Folder folder;
  const Outcome outcome = command({"check-config", folder.write("c.toml", R"(play.worlds = ["mase"]
      [[world]]
      id = "life"
      rule = "B9"
      [[world]]
      id = "b"
      name = "B"
      rule = "/2/3"
      seeds = ["2E!"]
      brush = {state = 3}
      creature = [{id = "c", name = "C"}])")});
  EXPECT_EQ(outcome.status, 1);
  for (const char* cause : {"did you mean \"maze\"", "another world's too", "name is missing", "rule cannot be used",
                            "seeds", "from 1 to 2", "needs either cells or a preset"})
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
}

TEST(Creatures, OneGoesTheWayThatItIsDraggedOrTurned) {
  const auto way_of = [](std::string_view gestures) {
    PlayVisitor visitor;
    visitor.play("click start\nclick things\nwait 0.3");
    visitor.point("touch 1 down", visitor.rect("creature.spaceship").center());
    visitor.play(gestures);
    EXPECT_EQ(visitor["population"], 0) << "it waits a moment";
    visitor.wait(2);
    const exhibit::Board& board = visitor.in_play().board();
    EXPECT_TRUE(visitor["sheet"] == nullptr && board.bounds().contains(visitor.in_play().cell_at({900, 400})));
    return analysis::repetition_of(board.moved_to(life::open_plane).moment()).value().travel;
  };
  EXPECT_EQ(way_of("touch 1 move 900 400\ntouch 1 up 900 400"), (life::Cell{0, -2}));
  EXPECT_EQ(way_of("touch 1 move 600 400\ntouch 1 move 900 400\ntouch 1 up 900 400"), (life::Cell{2, 0}));
  EXPECT_EQ(way_of("touch 1 move 900 400\ntouch 1 up 900 400\nwait 1\ndown 900 230\nmove 600 420\nwait 3\nup 600 420"),
            (life::Cell{-2, 0}));
}

TEST(Creatures, ATapOrTheKeyboardPlacesOneTooAndUndoTakesItBack) {
  PlayVisitor visitor;
  visitor.play("click start\nclick things\nclick creature.pulsar\nwait 5");
  EXPECT_EQ(visitor["population"], 48);
  visitor.play("key ctrl+z\nkey t");
  while (visitor["focus"] != "creature.spaceship") visitor.key("tab");
  visitor.play("key enter\nkey left\nkey left\nkey enter");
  const exhibit::Board board = visitor.in_play().board().moved_to(life::open_plane);
  EXPECT_EQ(analysis::repetition_of(board.moment()).value().travel, (life::Cell{-2, 0}));
}

TEST(Worlds, ADiscoveryGoesAtOnceWithItsWorld) {
  PlayVisitor visitor({960, 540});
  visitor.play("key up\nkey right\nkey f");
  for (int look = 0; look < 20 && visitor["play"]["discovery"].is_null(); ++look) visitor.wait(0.25);
  ASSERT_EQ(visitor["play"]["discovery"], "Glider");
  visitor.play("click worlds\nclick world.forest-fire");
  EXPECT_EQ(visitor["play"]["discovery"], nullptr);
}

}  // namespace
}  // namespace vivarium::tests
