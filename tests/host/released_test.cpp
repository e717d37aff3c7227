// The files in tests/fixtures/1.0 were written by release 1.0. They must open in every later one.
#include <gmock/gmock.h>

#include "base/assets.h"
#include "host/services/files.h"
#include "support/visitor.h"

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
}

TEST(Release1, ItsCountsKeepTheirRows) {
  const Folder folder;
  const std::string old = services::read_file(fixture("counts.csv"));
  folder.write("counts.csv", old);
  ModeVisitor(exhibit::Mode::kiosk, folder,
              "kiosk = {idle_seconds = 1, prompt_seconds = 1, counts_file = 'counts.csv'}")
      .play("key x\nwait 3");
  EXPECT_THAT(folder.read("counts.csv"),
              testing::StartsWith("date,hour,seconds,presets,language,screens,tried,solved,ended" +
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

}  // namespace
}  // namespace vivarium::tests
