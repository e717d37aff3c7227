// The files in tests/fixtures were written by the release that their folder names. They must open in every later one.
#include <gmock/gmock.h>

#include "base/assets.h"
#include "host/services/files.h"
#include "support/keeping.h"

namespace vivarium::tests {
namespace {

std::string fixture(const std::string& name) { return TESTS "/fixtures/1.0/" + name; }

TEST(Release1, ItsPatternsOpenWhole) {
  for (const std::string ending : {"rle", "rle.gz", "mc", "lif", "cells"}) {
    const formats::PatternFile file = services::read_pattern(fixture("glider." + ending));
    EXPECT_EQ(make_universe(life::open_plane, {}, file.cells)->population(), 5);
    EXPECT_EQ(file.about.name + ", " + file.about.author, "Glider, Richard Guy");
    EXPECT_THAT(file.about.comments, testing::ElementsAre("The smallest spaceship."));
    EXPECT_EQ(file.about.rule.name(), ending == "cells" ? "B3/S23" : "B36/S23");
    EXPECT_EQ(file.about.generation, ending == "cells" || ending == "lif" ? 0U : 8U);
  }
}

TEST(Release1, ItsRecordingEndsAsItDid) {
  const Folder folder;
  const std::string journal = services::read_file(fixture("recorded.journal"));
  const Json now = command({"replay", folder.write("j", journal + "state")}).json();
  const Json then = Json::parse(journal.substr(journal.find("# ended as ") + 11));
  for (const char* field : {"screen", "generation", "population", "tool", "sheet", "typed", "rule", "timeline"})
    EXPECT_EQ(now[field], then[field]) << field;
}

TEST(Release1, ItsAutosaveIsOffered) {
  const Folder folder;
  std::filesystem::copy(fixture("state"), folder.path("state"), std::filesystem::copy_options::recursive);
  const std::string journal = folder.write("j", "key enter\nkey 0\nstate");
  EXPECT_EQ(command({"replay", journal, "--state", folder.path("state")}).json()["population"], 3);
  EXPECT_EQ(KeptVisitor(services::folder_storage(folder.path("state"))).cards().size(), 2U);
}

TEST(Release1, ItsCountsKeepTheirRows) {
  const Folder folder;
  const std::string old = services::read_file(fixture("counts.csv"));
  folder.write("counts.csv", old);
  ModeVisitor(exhibit::Mode::kiosk, folder,
              "kiosk = {idle_seconds = 1, prompt_seconds = 1, counts_file = 'counts.csv'}")
      .play("key x\nwait 3");
  EXPECT_THAT(folder.read("counts.csv"),
              testing::StartsWith("date,hour,seconds,presets,language,screens,tried,solved,ended,played" +
                                  old.substr(old.find('\n'))));
  const auto rows_in = [](const std::string& path) {
    return command({"visits", path, "--json"}).json()["visits"].get<int>();
  };
  EXPECT_EQ(rows_in(fixture("counts.csv")), std::ranges::count(old, '\n') - 1);
  EXPECT_EQ(rows_in(folder.path("counts.csv")), std::ranges::count(old, '\n'));
}

TEST(Release1, ItsSettingsAndFullLanguageFilesLoadWithTheirChanges) {
  EXPECT_EQ(command({"check-config", fixture("config.toml")}).status, 0);
  const Folder folder;
  std::string spanish = services::read_file(fixture("languages/es.toml"));
  for (const std::string key :
       {"\nfar_run = \"", "\npasted_at_line = \"", "\nbeehive.caption = \"Hay ", "\ngroup = \""})
    spanish.insert(spanish.find(key) + key.size(), "§");
  folder.write("languages/es.toml", spanish);
  ModeVisitor visitor(exhibit::Mode::attract, folder,
                      "language = 'es'\n" + std::string(base::assets::get("content/plain_tour.toml")));
  visitor.wait(2);
  EXPECT_TRUE(visitor.reads("Hay §formas"));
  EXPECT_TRUE(visitor.reads("§GRUPO DE JOHN CONWAY"));
  visitor.play("key x\nwait 1\npaste x=1\\n99999999999999999999o!");
  EXPECT_TRUE(visitor.reads("§Texto pegado, línea 2: §un tramo"));
}

const std::string release_1_1 = TESTS "/fixtures/1.1/";

TEST(Release11, AllThatItsFolderHoldsIsAmongTheDrawings) {
  const Folder folder;
  std::filesystem::copy(release_1_1 + "state", folder.path(), std::filesystem::copy_options::recursive);
  folder.write("earlier/0 mine.rle", "3o!");
  KeptVisitor visitor(services::folder_storage(folder.path()));
  EXPECT_THAT(visitor["solved"], testing::ElementsAre("five-cells"));
  EXPECT_THAT(visitor.cards(), testing::ElementsAre(8, 408, 10));
  visitor.play("click drawing.3\nwait 1\nclick 300 300");
  EXPECT_TRUE(visitor.reads("Masterpiece"));
  EXPECT_THAT(visitor.cards(), testing::ElementsAre(11, 8, 408));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("earlier")), {}), 3);
}

TEST(Release11, ItsRecordingEndsAsItDid) {
  const Folder folder;
  std::string journal = services::read_file(release_1_1 + "recorded.journal");
  for (const char* line : {"\nrecovered ", "\nrecords "})
    journal.insert(journal.find(line) + std::strlen(line), release_1_1);
  journal.replace(journal.find("key ctrl+q"), 10, "state");
  const Json now = command({"replay", folder.write("j", journal)}).json();
  const Json then = Json::parse(journal.substr(journal.find("# ended as ") + 11));
  for (const char* field : {"screen", "population", "tool", "rule", "grid", "solved"})
    EXPECT_EQ(now[field], then[field]) << field;
}

TEST(Release11, ItsLinksCountsAndLanguageFilesOpen) {
  const formats::PatternFile link = services::read_pattern(release_1_1 + "link.txt");
  EXPECT_EQ(link.about.name + ", " + link.about.rule.name(), "Glider, B36/S23");
  EXPECT_EQ(command({"visits", release_1_1 + "counts.csv", "--json"}).json()["visits"], 2);
  const Folder folder;
  folder.write("languages/es.toml", services::read_file(release_1_1 + "languages/es.toml"));
  EXPECT_EQ(command({"check-config", folder.write("config.toml", "language = 'es'")}).status, 0);
}

}  // namespace
}  // namespace vivarium::tests
