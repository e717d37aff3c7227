// The file of counts: what a kiosk writes to it, and what is read from it.
#include <fmt/format.h>

#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;

const std::string counting_kiosk =
    "kiosk = {idle_seconds = 4, prompt_seconds = 0, counts_file = 'c.csv'}" + beehive_tour;
constexpr std::string_view three_visits =
    "date,hour,seconds,presets,language,screens,tried,solved,ended\n"
    "2026-12-25,14,183,pulsar glider\n"
    "2026-12-25,15,20,,es,play challenges challenge,birth lonely,lonely,challenge\n"
    "2027-01-02,15,61,,en,play,,,play\n";

TEST(Counts, HoldTheLanguageScreensAndChallengesOfAVisit) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, counting_kiosk);
  visitor.play("key x\nwait 1\nkey ctrl+l\nclick language.ko\nkey shift+c\nwait 0.6");
  Solver(visitor).attempt("stay", {{1, 1}, {2, 1}, {1, 2}, {2, 2}});
  visitor.play("click leave\nwait 0.6\nclick challenge.birth\nwait 5");
  EXPECT_THAT(folder.read("c.csv"), testing::EndsWith(",,ko,play challenges challenge,birth stay,stay,challenge,\n"));
}

TEST(Counts, GoOnInAFileThatASpreadsheetHasSaved) {
  struct Case {
    std::string head;
    std::string rows;
    std::string added_heading;
    std::string added_row;
  };
  const std::string commas = ",language,screens,tried,solved,ended,played";
  const std::string semicolons = ";language;screens;tried;solved;ended;played";
  for (const auto& [head, rows, added_heading, added_row] : std::vector<Case>{
           {"date;hour;seconds;presets", "25.12.2026;14;183;pulsar\n", semicolons, "[0-9-]{10};12;0;;en;play;;;play;"},
           {"\xef\xbb\xbf\"Date\",\"Hour\",\"Seconds\",\"Presets\"", "\"2026-12-25\",14,183,\"pulsar\",rain\n",
            "," + commas, "[0-9-]{10},12,0,,,en,play,,,play,"},
           {"Our visits\n\tpresets\tnote\t hour\tseconds\tdate\tended", "",
            "\tlanguage\tscreens\ttried\tsolved\tplayed", "\t\t\t12\t0\t[0-9-]{10}\tplay\ten\tplay\t\t\t"},
           {"sep=;\ndate;hour;seconds;presets;", "", semicolons, "[0-9-]{10};12;0;;;en;play;;;play;"}}) {
    const Folder folder;
    folder.write("c.csv", fmt::format("{}\n{}", head, rows));
    ModeVisitor(Mode::kiosk, folder, counting_kiosk).play("key x\nwait 5");
    const std::string kept = fmt::format("{}{}\n{}", head, added_heading, rows);
    ASSERT_THAT(folder.read("c.csv"), testing::StartsWith(kept));
    EXPECT_THAT(folder.read("c.csv").substr(kept.size()), testing::MatchesRegex(added_row + "\n"));
  }
}

TEST(Counts, AreSummedUpHoweverTheyWereSaved) {
  const Folder folder;
  const auto summary = [&](std::string_view text) {
    return command({"visits", folder.write("c", text), "--json"}).json();
  };
  const Json clean = summary(three_visits);
  EXPECT_TRUE(clean["visits"] == 3 && clean["median_seconds"] == 61 && clean["by_hour"][15] == 2);
  EXPECT_EQ(clean["by_day"], Json({{"2026-12-25", 2}, {"2027-01-02", 1}}));
  EXPECT_EQ(clean["challenges"][0], Json({{"id", "birth"}, {"tried", 1}, {"solved", 0}}));
  EXPECT_EQ(clean["ended"], Json({{"challenge", 1}, {"play", 1}}));
  for (const auto& [first, last] :
       {std::pair{"25.12.2026", "2.1.2027"}, {"12/25/26", "1/2/27"}, {"25/12/2026", "02/01/2027"}}) {
    EXPECT_EQ(summary(fmt::format("Visits;\r\n\r\nHour; Date;Seconds;Presets;Language;Screens;Tried;Solved;Ended\r\n"
                                  "14;{0};183;\"a;\nb\"\r\n;;;\r\n15;\"{0}\"; 20;;ES;Play challenges  challenge;birth "
                                  "lonely;lonely;challenge\r\n"
                                  "15.0;{1};61,00;;en;play;;;play",
                                  first, last)),
              clean)
        << first;
  }
  EXPECT_THAT(command({"visits", folder.write("c", three_visits)}).out,
              testing::AllOf(testing::HasSubstr("1 min 1 s"), testing::HasSubstr("2026-12-26 Sat  0"),
                             testing::HasSubstr("█ 1 of 1")));
}

TEST(Counts, ARowThatCannotBeUnderstoodIsNamed) {
  const Folder folder;
  for (const auto& [row, cause] : {std::pair{"1/2/2027,9,5,", "day or its month first"},
                                   {"2027-02-30,9,5,", "as the date"},
                                   {"2027-02-03,24,5,", "as the hour"},
                                   {"2027-02-03,9,\"1,000\",", "as the seconds"},
                                   {"2027-02-03,9,\"1,25\",", "as the seconds"},
                                   {"26-12-25,9,5,", "ambiguous"},
                                   {"Total,,12,", "line 2"},
                                   {"2027-02-03,9,5,,en.", "as the language"}})
    expect_refusal(command({"visits", folder.write("c", fmt::format("date,hour,seconds,presets,language\n{}", row))}),
                   1, cause);
}

TEST(Counts, ATotalIsSkippedByNameAndASpreadsheetsNumbersAndTimesAreRead) {
  const Folder folder;
  const Outcome outcome = command({"visits",
                                   folder.write("c",
                                                "date,hour,seconds,presets\n2026-12-25 00:00:00,9,\"1,250\",\n"
                                                "12/25/2026 12:00 AM,9,1 250,\nTotal,18,2500,"),
                                   "--json"});
  EXPECT_EQ(outcome.json()["by_day"], Json({{"2026-12-25", 2}}));
  EXPECT_EQ(outcome.json()["median_seconds"], 1250);
  EXPECT_THAT(outcome.err, testing::AllOf(testing::HasSubstr("line 4"), testing::HasSubstr("Total")));
}

TEST(Counts, AVisitHasTheDateOfItsStart) {
  using namespace std::chrono;
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder,
                      "kiosk = {idle_seconds = 70, prompt_seconds = 0, counts_file = 'c.csv'}" + beehive_tour);
  visitor.presenter().handle(base::Clock{23h + 59min, Friday, 2026y / December / 25});
  visitor.play("key x\nwait 72");
  EXPECT_THAT(folder.read("c.csv"), testing::HasSubstr("2026-12-25,23,"));
}

TEST(Counts, AReplayAddsNoneWithoutAStateFolder) {
  const Folder folder;
  std::vector<std::string> words{"replay", folder.write("j", "mode kiosk\nkey x\nwait 5"), "--config",
                                 folder.write("s.toml", counting_kiosk)};
  command(words);
  EXPECT_FALSE(std::filesystem::exists(folder.path("c.csv")));
  words.insert(words.end(), {"--state", folder.path("state")});
  command(words);
  EXPECT_TRUE(std::filesystem::exists(folder.path("c.csv")));
}

TEST(Counts, TheStaffPanelChartsThem) {
  const Folder folder;
  folder.write("c.csv", three_visits);
  ModeVisitor visitor(Mode::kiosk, folder, counting_kiosk);
  visitor.play("key ctrl+shift+q\nwait 1\nclick visits\nwait 0.1");
  EXPECT_TRUE(visitor.reads("Visits: 3. Median stay: 1 min 1 s.") && visitor.reads("A birth 1 of 1"));
  folder.write("c.csv", "a shopping list");
  visitor.play("click close\nclick visits\nwait 0.1");
  EXPECT_TRUE(visitor.reads("not a file of counts"));
}

}  // namespace
}  // namespace vivarium::tests
