// Holds the program against bgolly, on the patterns that come with it and on files of our own writing.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "host/services/files.h"
#include "support/property.h"
#include "support/shell.h"

namespace vivarium::tests {
namespace {

// Macrocell is the same text for the same cells, and stays small.
std::string canonical(const std::string& path, bool anywhere = false) {
  life::Tree cells = services::read_pattern(path).cells;
  if (anywhere) cells = cells.shifted(life::Cell{} - cells.bounds().corner());
  std::string text;
  write_pattern([&](std::string_view piece) { text += piece; }, formats::Format::macrocell, {},
                *make_universe(life::open_plane, {}, cells));
  return text;
}

void expect_agreement(const std::string& path, const Folder& folder, int generations, bool anywhere = false) {
  const Outcome ours =
      command({"run", path, "--gens", std::to_string(generations), "--output", folder.path("ours.mc"), "--json"});
  ASSERT_EQ(ours.status, 0) << ours.err;
  const life::Generation end = ours.json()["generation"];
  ASSERT_EQ(shell(fmt::format("bgolly -a HashLife -q -q -m {} -i {} -o '{}' '{}'", end, generations,
                              folder.path("golly.mc"), path))
                .status,
            0);
  EXPECT_TRUE(canonical(folder.path("ours.mc"), anywhere) == canonical(folder.path("golly.mc"), anywhere));
}

TEST(Golly, ItsPatternsRunAlikeOrAreRefusedByName) {
  const Folder folder;
  int compared = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("/usr/share/golly/Patterns")) {
    const std::string path = entry.path();
    if (!formats::format_for(path)) continue;
    SCOPED_TRACE(path);
    const Outcome loaded = command({"run", path});
    if (loaded.err.find("without its marks") != std::string::npos) continue;  // bgolly's HashLife has two states
    if (loaded.status == 0) {
      expect_agreement(path, folder, 137);
      ++compared;
    } else {
      EXPECT_THAT(loaded.err, testing::ContainsRegex("the (rule|grid) .* not supported"));
      EXPECT_FALSE(std::regex_search(
          loaded.err,
          std::regex(R"re("(B[-1-8a-z]*/S[-0-8a-z]*|MAP.*|:[TP][1-9][0-9]*,[1-9][0-9]*)")re", std::regex::icase)))
          << loaded.err;
    }
  }
  EXPECT_GT(compared, 150);
}

TEST(Golly, RandomRulesRunAlikeOnEverySurface) {
  const Folder folder;
  for_all(60, [&] {
    const life::Rule rule = any_table_rule();
    const life::Surface surface = *rc::gen::element(life::open_plane, life::Surface{{70, 33}, life::Edges::wrap},
                                                    life::Surface{{41, 38}, life::Edges::walls});
    life::Random random(static_cast<std::uint64_t>(between(0, 1000)));
    // Under a lopsided rule, bgolly 3.3 gets another result from a macrocell file than from the same cells as RLE.
    const std::string path = folder.path(rule.is_isotropic() ? "soup.mc" : "soup.rle");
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
