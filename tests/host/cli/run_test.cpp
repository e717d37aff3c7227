#include <gmock/gmock.h>

#include "support/shell.h"

namespace vivarium::tests {
namespace {

using testing::HasSubstr;

constexpr std::string_view r_pentomino = "#N R\nx = 3, y = 3\nb2o$2o$bo!\n";

TEST(Run, ReportsTheRPentominosKnownEnd) {
  const Folder folder;
  const auto result = command({"run", folder.write("r.rle", r_pentomino), "--gens", "1103", "--json"}).json();
  EXPECT_EQ(result["generation"], 1103);
  EXPECT_EQ(result["population"], 116);
  EXPECT_EQ(result["width"], 501);
  EXPECT_EQ(result["height"], 525);
  EXPECT_EQ(result["rule"], "B3/S23");
  EXPECT_GT(result["seconds"], 0);
}

TEST(Run, AGliderCirclesATorusButDiesIntoABlockAtAWall) {
  const auto after = [](const char* generations, const char* edges) {
    const std::string out = command({"run", "--preset", "glider", "--grid", "10x10", "--edges", edges, "--gens",
                                     generations, "--output", "-"})
                                .out;
    return out.substr(out.find("x = "));
  };
  EXPECT_EQ(after("40", "wrap"), "x = 3, y = 3, rule = B3/S23:T10,10\nbo$2bo$3o!\n");
  EXPECT_EQ(after("40", "walls"), "x = 2, y = 2, rule = B3/S23:P10,10\n2o$2o!\n");
}

TEST(Run, ASavedRunGoesOnWhereItStopped) {
  const Folder folder;
  const std::string start = folder.write("r.rle", r_pentomino);
  command({"run", start, "--grid", "41x30", "--edges", "wrap", "--gens", "70", "--output", folder.path("half.rle")});
  EXPECT_EQ(command({"run", folder.path("half.rle"), "--gens", "30", "--output", "-"}).out,
            command({"run", start, "--rule", "Life:T41,30", "--gens", "100", "--output", "-"}).out);
  EXPECT_THAT(folder.read("half.rle"), HasSubstr("Gen=70\n#N R\n"));
}

TEST(Run, WarnsOfARuleThatIsOnlyMentionedUnlessOneIsGiven) {
  const Folder folder;
  const std::string file = folder.write("post.txt", "A blinker in B36/S23:\n3o!");
  EXPECT_THAT(command({"run", file}).err, HasSubstr("mentions B36/S23"));
  EXPECT_EQ(command({"run", file, "--rule", "B36/S23"}).err, "");
}

TEST(Run, WarnsOfCellsOutsideTheGrid) {
  const Outcome outcome = command({"run", "--preset", "pulsar", "--grid", "5x5", "--json"});
  EXPECT_EQ(outcome.json()["population"], 8);
  EXPECT_THAT(outcome.err, HasSubstr("outside the 5x5 grid"));
}

TEST(Run, ASeededSoupIsTheSameOnAnyNumberOfThreads) {
  const auto result = [](const char* threads) {
    return command({"run", "--random", "0.28", "--grid", "1000x600", "--seed", "1", "--gens", "100", "--threads",
                    threads, "--output", "-"})
        .out;
  };
  EXPECT_GT(result("1").size(), 50'000U);
  EXPECT_TRUE(result("1") == result("4"));
}

TEST(Run, PrintsAPopulationPast64BitsInFull) {
  const std::string out = command({"run", "--preset", "breeder", "--gens", "1e12", "--json"}).out;
  EXPECT_THAT(out, testing::ContainsRegex(R"("population":13[0-9]{20},)"));  // its triangle holds t^2 / 768
}

TEST(Run, ShowsProgressOnATerminalAndStopsAtCtrlC) {
  const Folder folder;
  const Outcome outcome = shell(
      "script -qec \"timeout --preserve-status -s INT 3 $V run --random 0.3 --grid 999x999 --gens 1e15 --output " +
      folder.path("a.rle") + "\" /dev/null </dev/null");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Ctrl+C stops"), HasSubstr("stopped after")));
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(Run, ReadsStandardInput) { EXPECT_EQ(shell("echo '3o!' | $V run - --gens 1 --json").json()["height"], 3); }

TEST(Run, AFailedSaveLeavesTheOldFile) {
  const Folder folder;
  const std::string path = folder.write("old.rle", "precious");
  const Outcome outcome = shell("trap '' XFSZ; ulimit -f 1; $V run --random 0.5 --grid 200x200 --output " + path);
  expect_refusal(outcome, 1, "old.rle: cannot write");
  EXPECT_EQ(folder.read("old.rle"), "precious");
  EXPECT_THAT(folder.names(), testing::ElementsAre("old.rle"));
}

TEST(Presets, AreListed) {
  EXPECT_THAT(command({"presets"}).out, HasSubstr("gosper-glider-gun"));
  const auto list = command({"presets", "--json"}).json();
  EXPECT_EQ(list.at(0)["id"], "pulsar");
  EXPECT_EQ(list.at(0)["period"], 3);
}

}  // namespace
}  // namespace vivarium::tests
