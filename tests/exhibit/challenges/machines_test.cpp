#include <gmock/gmock.h>

#include "exhibit/challenges/attempt.h"
#include "support/optimized/reference.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Bits;

// What each should do, said here again so that a wrong table in content/ cannot pass.
const std::map<std::string, Bits (*)(Bits)> machine_functions{
    {"ones-and-zeros", [](Bits in) { return in; }},
    {"streams", [](Bits in) { return in / 2 * (3 - in % 2); }},
    {"not-gate", [](Bits in) { return 1 - in; }},
    {"and-gate", [](Bits in) { return (in / 2) & (in % 2); }},
    {"or-gate", [](Bits in) { return (in / 2) | (in % 2); }},
    {"adder", [](Bits in) { return in / 2 + in % 2; }}};

life::Pattern machine_after(const exhibit::Challenge& machine, Bits inputs, int generations) {
  return reference_step(pattern_of(start_cells(machine, {{}, machine.solution.piece, inputs})), life::open_plane, {},
                        generations);
}

TEST(Machines, GiveEveryRowOfTheirTruthTablesUnderAPlainReference) {
  for (const auto& [id, function] : machine_functions) {
    const exhibit::Challenge& machine = *with_id(exhibit::built_in_challenges(), id);
    for (Bits inputs = 0; inputs < Bits{1} << machine.switches.size(); ++inputs) {
      SCOPED_TRACE(fmt::format("{} {:b}", id, inputs));
      const life::Pattern cells = machine_after(machine, inputs, static_cast<int>(machine.generations));
      EXPECT_EQ(lamps_lit(machine, machine.solution, *analysis::universe_of(each_cell(cells))), function(inputs));
      EXPECT_EQ(reference_step(cells, life::open_plane, {}, 30), cells) << "no glider may get away";
      EXPECT_TRUE(machine.table.empty() || machine.table.at(inputs) == function(inputs));
    }
  }
}

TEST(Machines, SurviveAnySwitchingWhileTheyRun) {
  life::Random random(7);
  for (const auto& [id, function] : machine_functions) {
    const exhibit::Challenge& machine = *with_id(exhibit::built_in_challenges(), id);
    exhibit::Simulation run(exhibit::Document(start_board(machine, {{}, machine.solution.piece})), {});
    exhibit::Switchboard switchboard;
    run.speed.set_rate(400);
    run.start();
    const auto hold = [&](Bits inputs, std::uint64_t ticks) {
      for (; ticks > 0; --ticks) {
        switchboard.bring_about(inputs, machine, run);
        run.tick(base::WaitPolicy::endless, {.flash_guard = false});
      }
    };
    for (int round = 0; round < 4; ++round) {
      Bits inputs = 0;
      for (int flip = 0; flip < 16; ++flip) {
        inputs = static_cast<Bits>(random() % (1U << machine.switches.size()));
        hold(inputs, 1 + random() % 16);
      }
      hold(inputs, 90);
      EXPECT_EQ(lamps_lit(machine, machine.solution, run.board().cells()), function(inputs)) << id;
      EXPECT_EQ(run.board().advanced(30).cells().difference(run.board().cells()), 0) << id;
    }
  }
}

TEST(Machines, TheAdderAnswersItsSwitchesOnScreenAndIsInTheCatalog) {
  Visitor visitor({960, 640});
  Solver solver(visitor);
  solver.open("adder");
  EXPECT_TRUE(visitor.reads("Carry") && visitor.reads("Sum"));
  visitor.play("click switch.2\nwait 6");
  EXPECT_EQ((Json{solver["switches"], solver["lamps"]}), (Json{"01", "01"}));
  visitor.play("click switch.1\nwait 1");
  EXPECT_TRUE(visitor.reads("1 + 1 = ?"));
  visitor.wait(5);
  EXPECT_TRUE(visitor.reads("1 + 1 = 10 (two)"));
  EXPECT_EQ((Json{solver["switches"], solver["lamps"]}), (Json{"11", "10"}));

  const life::Pattern in_catalog = cells_of(exhibit::preset_with_id("adder").source->board(life::open_plane).cells());
  EXPECT_EQ(shape_of(in_catalog), shape_of(machine_after(*with_id(exhibit::built_in_challenges(), "adder"), 3, 360)));
}

TEST(Machines, AGateIsAChoiceOfOneSpotAmongStreamsThatRunWithNoTicksToSearchBy) {
  for (const char* id : {"not-gate", "and-gate", "or-gate"}) {
    const exhibit::Challenge& gate = *with_id(exhibit::built_in_challenges(), id);
    for (const life::Cell spot : gate.spots) {
      const auto flaw = spot == gate.solution.piece ? exhibit::Flaw::none : exhibit::Flaw::wrong_lamps;
      EXPECT_EQ(judge(gate, {{}, spot}).flaw, flaw) << id;
    }
    EXPECT_FALSE(gate.previews);
  }
  for (const Bits inputs : {0U, 1U, 2U})
    EXPECT_EQ(judge(*with_id(exhibit::built_in_challenges(), "streams"), {.inputs = inputs}).flaw,
              exhibit::Flaw::wrong_lamps);
  Visitor visitor({960, 640});
  Solver solver(visitor);
  solver.open("not-gate");
  visitor.play("wait 6\nclick spot.3\nwait 0.1");
  EXPECT_GT(visitor["generation"], 240) << "the machine runs on";
  EXPECT_EQ(solver["lamps"], "1");
  visitor.play("key 1\nwait 5");
  EXPECT_EQ(solver["lamps"], "0");
  visitor.key("left");
  EXPECT_EQ((Json{solver["piece"], solver["lamps"]}), (Json{{33, 21}, "1"}));
}

TEST(Machines, TheTourGoesThroughTheAddersSums) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::attract, folder, "tour.scene = [{machine = 'adder', speed = 100, seconds = 18}]",
                      {640, 360});
  const exhibit::Challenge& adder = *with_id(exhibit::built_in_challenges(), "adder");
  for (const Bits sum : {1U, 1U, 2U}) {
    visitor.wait(5.5);
    EXPECT_EQ(lamps_lit(adder, {}, visitor.presenter().exhibit().cells_on_screen().board().cells()), sum);
  }
  EXPECT_TRUE(visitor.reads("Carry"));
}

}  // namespace
}  // namespace vivarium::tests
