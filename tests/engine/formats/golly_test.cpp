// Holds the program against bgolly, on the patterns that come with it and on files of our own writing.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/rules/rule_text.h"
#include "host/services/files.h"
#include "host/services/rule_folders.h"
#include "support/families.h"
#include "support/property.h"
#include "support/shell.h"

namespace vivarium::tests {
namespace {

std::string algorithm_for(const life::Rule& rule) {
  if (rule.name().starts_with('R') && rule.name().find(",C") != std::string::npos) return "Larger than Life";
  if (!rule.traits().living || rule.traits().has_marks) return "RuleLoader";
  if (rule.states() > 2) return "Generations";
  return rule.is_plain() ? "HashLife" : "QuickLife";
}

Outcome run_ours(const std::string& path, const Folder& folder, int generations) {
  return command({"run", path, "--gens", std::to_string(generations), "--output", folder.path("ours.mc")});
}

// With what run_ours() has written. Two of bgolly's engines write only RLE, which has no position.
void expect_golly_agrees(const std::string& path, const Folder& folder, int generations, bool anywhere = false) {
  const formats::PatternFile result = services::read_pattern(folder.path("ours.mc"));
  const std::string algorithm = algorithm_for(result.about.rule);
  const bool writes_rle = algorithm == "Larger than Life" || algorithm == "QuickLife";
  const std::string theirs = folder.path(writes_rle ? "golly.rle" : "golly.mc");
  const Outcome golly =
      shell(fmt::format("bgolly -a '{}' -s '{}' -q -q -m {} -i {} -o '{}' '{}'", algorithm,
                        result.about.rule.name() == "Random" ? folder.path() : "/usr/share/golly/Rules/",
                        result.about.generation, generations, theirs, path));
  ASSERT_EQ(golly.status, 0) << golly.out << golly.err;
  const auto placed = [&](const life::Tree& cells) {
    return anywhere || writes_rle ? cells.shifted(life::Cell{} - cells.bounds().corner()) : cells;
  };
  EXPECT_EQ(placed(result.cells)
                .difference(placed(services::read_pattern(theirs, formats::with_rule(result.about.rule, {})).cells)),
            0);
}

void expect_agreement(const std::string& path, const Folder& folder, int generations, bool anywhere = false) {
  const Outcome ours = run_ours(path, folder, generations);
  ASSERT_EQ(ours.status, 0) << ours.err;
  expect_golly_agrees(path, folder, generations, anywhere);
}

class GollysPatterns : public testing::TestWithParam<std::pair<std::string, int>> {};

TEST_P(GollysPatterns, RunAlikeOrAreVonNeumanns) {
  const Folder folder;
  int compared = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("/usr/share/golly/Patterns")) {
    const std::string path = entry.path();
    const bool is_of_life =
        path.find("/Patterns/Life/") != std::string::npos || path.find("/HashLife/") != std::string::npos;
    if ((!formats::format_for(path) && !path.ends_with(".mcl")) || is_of_life != (GetParam().first == "Life")) continue;
    SCOPED_TRACE(path);
    const int generations = path.find("/Larger-than-Life/") != std::string::npos ? 5 : 137;
    if (const Outcome ours = run_ours(path, folder, generations); ours.status != 0) {
      EXPECT_THAT(ours.err, testing::HasSubstr("one of von Neumann's"));
      continue;
    }
    expect_golly_agrees(path, folder, generations);
    ++compared;
  }
  EXPECT_GE(compared, GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(Golly, GollysPatterns, testing::Values(std::pair{"Life", 179}, std::pair{"Others", 144}));

TEST(Golly, RandomRulesOfEachFamilyRunAlike) {
  const Folder folder;
  for_all(80, [&] {
    const DefinedRule defined = (*rc::gen::element(&any_generations_rule, &any_wide_rule, &any_transition_table))();
    const std::string grid =
        defined.rule.traits().clauses.empty()
            ? *rc::gen::element<std::string>("T0,0", "T21,16", "P21,16", "T0,16", "P21,0", "T21+3,16", "T21,16-2",
                                             "K20*,16", "K20,16*+1", "K20*+1,16", "C21,16", "S17")
            : *rc::gen::element<std::string>("T0,0", "T41,36", "P41,36");
    const life::Surface surface = formats::parse_surface(grid);
    folder.write("Random.rule", defined.text);
    services::save_pattern(
        folder.path("soup.rle"), {.rule = defined.rule, .surface = surface},
        *make_universe(surface, defined.rule, any_cells(defined.rule, life::Box::centered({17, 16}))));
    SCOPED_TRACE(formats::rule_text(defined.rule, surface));
    expect_agreement(folder.path("soup.rle"), folder, 12);
  });
}

TEST(Golly, B0AndTheBuiltInRulesRunAlike) {
  const Folder folder;
  for_all(30, [&] {
    const auto counts = [] { return static_cast<std::uint16_t>(between(0, 0x1ff)); };
    const life::Rule b0 = life::BlockRule(counts() | 1U, counts());
    const std::string name =
        coin() ? b0.name()
               : *rc::gen::element<std::string>("WireWorld", "Langtons-Ant", "Langtons-Loops", "LifeHistory");
    const life::Rule rule = formats::parse_rule_text(name).rule;
    const life::Surface surface = formats::parse_surface(coin() ? "T0,0" : "T40,40");
    services::save_pattern(folder.path("soup.rle"), {.rule = rule, .surface = surface},
                           *make_universe(surface, rule, any_cells(rule, life::Box::centered({40, 40}))));
    SCOPED_TRACE(name);
    expect_agreement(folder.path("soup.rle"), folder, coin() ? 6 : 7);
  });
}

TEST(Golly, RandomRulesRunAlikeOnEverySurface) {
  const Folder folder;
  for_all(60, [&] {
    const life::Rule rule = any_table_rule();
    const life::Surface surface = *rc::gen::element(life::open_plane, life::Surface{{70, 33}, life::Edges::wrap},
                                                    life::Surface{{41, 38}, life::Edges::walls});
    life::Random random(static_cast<std::uint64_t>(between(0, 1000)));
    // Under a lopsided rule, bgolly 3.3 gets another result from a macrocell file than from the same cells as RLE.
    const std::string path = folder.path(rule.living().is_isotropic() ? "soup.mc" : "soup.rle");
    services::save_pattern(path, {.rule = rule, .surface = surface},
                           *make_soup(surface, rule, {-9, -8, 20, 17}, 0.4, random));
    SCOPED_TRACE(rule.name());
    expect_agreement(path, folder, 40);
  });
}

TEST(Golly, AHexagonalMapRunsAlike) {
  const Folder folder;
  expect_agreement(folder.write("hex.rle", "x = 3, y = 3, rule = MAPPhASUXsmeAIUPCCQaoAAAQ\nbo$2bo$3o!"), folder, 40);
}

TEST(Golly, ReadsBackWhatIsWritten) {
  const Folder folder;
  const std::string start = folder.write(
      "start.rle", "#CXRLE Pos=-9,4\n#N A name\n#O Someone\n#C 3 cells, 2 rows!\nx = 9, y = 6\nb2o3b3o$2o$bo3$8o!");
  for (const std::string name : {"a.rle", "a.cells", "a.lif", "a.mc", "a.rle.gz", "a.mc.gz"}) {
    for (const std::string rule : {"B3/S23", "B36/S23", "B3/S23:T31,24", "B3/S23:P31,24"}) {
      if (name == "a.cells" && rule != "B3/S23") continue;
      SCOPED_TRACE(testing::Message() << name << ' ' << rule);
      ASSERT_EQ(command({"run", start, "--rule", rule, "--gens", "5", "--output", folder.path(name)}).status, 0);
      expect_agreement(folder.path(name), folder, 64, name == "a.cells");
    }
  }
}

}  // namespace
}  // namespace vivarium::tests
