#include <gmock/gmock.h>

#include <map>

#include "exhibit/catalog/presets.h"
#include "support/shell.h"

namespace vivarium::tests {
namespace {

using nlohmann::json;

json identified(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"identify", "--json"});
  const Outcome outcome = command(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome.json();
}

json identified_text(std::string_view rle, std::vector<std::string> options = {}) {
  const Folder folder;
  options.push_back(folder.write("p.rle", rle));
  return identified(options);
}

using Counts = std::map<std::string, int>;

Counts counts_of(const json& result) {
  Counts counts;
  for (const json& object : result["objects"]) counts[object["name"]] = object["count"];
  return counts;
}

TEST(Identify, ReproducesThePublishedMethuselahs) {
  const json r = identified({"--preset", "r-pentomino"});
  EXPECT_EQ((json{r["kind"], r["settles_at"], r["population"]}), (json{"settles", 1103, 116}));
  EXPECT_EQ(
      counts_of(r),
      (Counts{{"Block", 8}, {"Glider", 6}, {"Beehive", 4}, {"Blinker", 4}, {"Boat", 1}, {"Loaf", 1}, {"Ship", 1}}));
  const json acorn = identified({"--preset", "acorn"});
  EXPECT_EQ((json{acorn["settles_at"], acorn["population"], counts_of(acorn)["Glider"]}), (json{5206, 633, 13}));
  EXPECT_EQ(command({"identify", "--preset", "diehard"}).out, "vanishes at generation 130\n");
}

TEST(Identify, NamesEveryCatalogEntryThatRepeats) {
  for (const exhibit::Preset& preset : exhibit::built_in_presets()) {
    const bool is_slow = preset.period > 1000;
    if (preset.period == 0 || preset.kind == "gun" || preset.kind == "puffer" || is_slow) continue;
    const json result = identified({"--preset", preset.id()});
    EXPECT_EQ((json{result["settles_at"], result["period"], result["dx"], result["dy"]}),
              (json{0, preset.period, preset.travel.x, preset.travel.y}))
        << preset.id();
    EXPECT_EQ(counts_of(result)[preset.source->name], 1) << result;
  }
}

TEST(Identify, TellsTheKindsApart) {
  for (const auto& [rle, kind] : {std::pair{"x = 0, y = 0\n!", "empty"},
                                  {"2ob2o$2ob2o!", "still life"},
                                  {"3o5b2o$8b2o!", "oscillator"},
                                  {"bo9bo$2bo9bo$3o7b3o!", "spaceship"},
                                  {"bo9b2o$2bo8b2o$3o!", "settles"},
                                  {"o!", "settles"}}) {
    EXPECT_EQ(identified_text(rle)["kind"], kind) << rle;
  }
  EXPECT_EQ(identified_text("o!", {"--rule", "B1/S1"})["kind"], "unsettled");
}

TEST(Identify, WaitsForACollisionThatIsFarOff) {
  const json result = identified_text("bo$2bo$3o5000$5001b2o$5001b2o!");
  EXPECT_EQ(result["kind"], "settles");
  EXPECT_GT(result["settles_at"], 19'900);
  EXPECT_EQ(counts_of(result)["Glider"], 0);
}

TEST(Identify, TakesTheEdgesAndTheRuleIntoAccount) {
  const json walled = identified({"--preset", "glider", "--grid", "20x20"});
  EXPECT_EQ(counts_of(walled), (Counts{{"Block", 1}}));
  EXPECT_EQ(identified({"--preset", "glider", "--grid", "20x20", "--edges", "wrap"})["kind"], "spaceship");
  const json other = identified_text("bo$o!", {"--rule", "B2/S"});
  EXPECT_EQ(counts_of(other), (Counts{{"Oscillator, period 2", 1}}));
  EXPECT_EQ(other["objects"][0]["apgcode"], "xp2_12");
}

TEST(Identify, ASpaceshipOfPeriodOneHasItsPeriodInItsCode) {
  const Folder folder;
  const auto result =
      command({"identify", folder.write("a.rle", "x = 2, y = 4, rule = B2/S\nbo$o$o$bo!"), "--json"}).json();
  EXPECT_EQ(result["objects"][0]["apgcode"], "xq1_69");
}

}  // namespace
}  // namespace vivarium::tests
