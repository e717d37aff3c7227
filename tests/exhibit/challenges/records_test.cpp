#include <gmock/gmock.h>

#include "exhibit/keeping/record_file.h"
#include "host/services/local_time.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using testing::HasSubstr;

const std::vector<life::Cell> lasts_a_while{{1, 1}, {2, 1}, {3, 1}, {2, 2}, {2, 3}};

// Runs a journal of its own with this state folder, and gives the state at its end.
Outcome run_with_state(const Folder& folder, std::string_view mode, std::string_view lines) {
  const std::string start = mode == "kiosk" ? "key x\nwait 0.6\n" : "";
  const std::string journal =
      folder.write("j", fmt::format("version 2\nmode {}\nsize 800 640\n{}key shift+c\n{}\nstate", mode, start, lines));
  return command(
      {"replay", journal, "--config", "/dev/null", "--state", folder.path("state"), "--record", folder.path("again")});
}

// The R-pentomino, one cell to the left of where the hint has it.
constexpr std::string_view by_keys =
    "click challenge.five-cells\nkey enter\nkey up\nkey enter\nkey left\nkey enter\nkey down\nkey enter\nkey left\n"
    "key enter\nkey right\nkey down\nkey enter\nkey space\nwait 9";

TEST(Records, AKioskForgetsItsVisitorButKeepsCountsAndBestPatterns) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {idle_seconds = 12, prompt_seconds = 0, pin = '1111'}",
                      {800, 640});
  Solver solver(visitor);
  const auto figures = [&] { return Json{solver["solvers_today"], solver["best_today"], solver["best_ever"]}; };
  visitor.play("clock 17:00");
  solver.attempt("five-cells", r_pentomino_taps);
  EXPECT_TRUE(visitor.reads("THE BEST EVER"));
  ASSERT_EQ(solver.attempt("five-cells", lasts_a_while), "solved");
  EXPECT_EQ(figures(), (Json{1, 1103, 1103}));

  visitor.wait(12 + 16);
  EXPECT_EQ(visitor["solved"], Json::array());
  EXPECT_TRUE(visitor.reads("TODAY’S RECORD") && visitor.reads("1,103"));
  solver.open("five-cells");
  solver.tap({{0, 0}});
  visitor.click("record.today");
  EXPECT_EQ(solver.verdict_of(), "solved");
  EXPECT_EQ((Json{solver["score"], solver["solvers_today"], visitor["solved"]}), (Json{1103, 1, Json::array()}));
  visitor.play("click again\nwait 0.6\nclick again");
  EXPECT_EQ(solver["cells_left"], 4);

  visitor.play("clock 09:00\nwait 0.1");
  EXPECT_EQ(figures(), (Json{0, nullptr, 1103}));
  solver.attempt("five-cells", lasts_a_while);
  EXPECT_TRUE(visitor.reads("THE BEST TODAY"));
  EXPECT_EQ(figures(), (Json{1, solver["score"], 1103}));

  visitor.play("key ctrl+shift+q\ntext 1111\nkey enter\nclick clear_records\nkey escape");
  EXPECT_EQ(figures(), (Json{0, nullptr, nullptr}));
}

TEST(Records, OutlastARestartAndARecordingHoldsThem) {
  const Folder folder;
  ASSERT_EQ(run_with_state(folder, "kiosk", by_keys).json()["challenge"]["score"], 1103);
  const Json after = run_with_state(folder, "kiosk", "clock 08:00\nclick challenge.five-cells\nwait 0.1").json();
  EXPECT_EQ((Json{after["challenge"]["solvers_today"], after["challenge"]["best_today"], after["solved"]}),
            (Json{1, 1103, Json::array()}));
  EXPECT_EQ(shell("$V replay " + folder.path("again") + " | tail -1").json(), after);
  EXPECT_EQ(run_with_state(folder, "desk", "").json()["solved"], Json::array());
}

TEST(Records, ADeskRemembersWhatWasSolved) {
  const Folder folder;
  run_with_state(folder, "desk", by_keys);
  const Json after = run_with_state(folder, "desk", "click challenge.five-cells").json();
  EXPECT_EQ((Json{after["solved"], after["challenge"]["best_ever"]}), (Json{{"five-cells"}, 1103}));
}

TEST(Records, AFileOfVersionOneOpensAndItsTodayEndsWithItsDay) {
  const std::string text = R"({"day":"2026-03-01","solved":{"five-cells":{"ever":{"cells":[[1,0],[0,1]],"score":40},)"
                           R"("solvers_today":3,"today":{"cells":[[2,2]],"score":12}}},"version":1})"
                           "\n";
  const exhibit::Records same_day = exhibit::records_in(text, "2026-03-01");
  EXPECT_EQ(same_day.solved.at("five-cells"),
            (exhibit::Records::Entry{3, exhibit::Record{12, {{2, 2}}}, exhibit::Record{40, {{1, 0}, {0, 1}}}}));
  EXPECT_EQ(exhibit::record_text(same_day, "2026-03-01"), text);
  EXPECT_EQ(exhibit::records_in(text, "2026-03-02").solved.at("five-cells"),
            (exhibit::Records::Entry{.ever = same_day.solved.at("five-cells").ever}));
}

TEST(Records, ADamagedFileIsSetAsideAndStopsNothing) {
  const std::string start = R"({"version":1,"day":"","solved":)";
  for (const std::string& text :
       {std::string(), start, std::string(100'000, '['), start + "[1]}", start + R"({"a":{"solvers_today":-1}}})",
        start + R"({"a":{"solvers_today":1,"ever":{"score":9,"cells":[[1]]}}}})",
        std::string(R"({"version":2,"day":"","solved":{}})")}) {
    SCOPED_TRACE(text.substr(0, 90));
    const Folder folder;
    folder.write("state/records.json", text);
    const Outcome outcome =
        run_with_state(folder, "kiosk", "click challenge.lonely\nkey enter\nkey enter\nkey space\nwait 2");
    EXPECT_THAT(outcome.err, HasSubstr("set aside"));
    EXPECT_EQ(outcome.json()["challenge"]["solvers_today"], 1);
    EXPECT_EQ(folder.read("state/records.json.damaged"), text);
    EXPECT_THAT(folder.read("state/records.json"), HasSubstr("lonely"));
  }
}

TEST(Records, OneThatNoLongerFitsItsChallengeIsNotShown) {
  const Folder folder;

  folder.write("state/solved.json", R"({"version":1,"day":"","solved":{"five-cells":{"solvers_today":1,"ever":)"
                                    R"({"score":9999,"cells":[[9223372036854775807,1]]}}}})");
  EXPECT_EQ(run_with_state(folder, "desk", "click challenge.five-cells").json()["challenge"]["best_ever"], nullptr);
}

}  // namespace
}  // namespace vivarium::tests
