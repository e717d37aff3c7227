#include "host/bundle/bundle.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class OwnPage : public testing::Test {
 protected:
  std::vector<std::string> words_for(std::string_view settings) const {
    return {"page",
            folder.write("index.html", "<p>" + std::string(bundle::opening_tag) + "</script><script>go()</script>"),
            "--config",
            folder.write("config.toml", settings),
            "--output",
            folder.path("ours.html")};
  }

  bundle::Bundle made(std::string_view settings, bool is_kiosk = false) const {
    std::vector<std::string> words = words_for(settings);
    if (is_kiosk) words.emplace_back("--kiosk");
    EXPECT_EQ(command(words).status, 0);
    const std::string page = folder.read("ours.html");
    EXPECT_THAT(page, testing::MatchesRegex("<p><script[^>]*>[A-Za-z0-9+/=]+</script><script>go..</script>"));
    const std::size_t start = 3 + bundle::opening_tag.size();
    return bundle::Bundle::unpacked(page.substr(start, page.find('<', start) - start));
  }

  Folder folder;
};

TEST_F(OwnPage, HoldsAllOfTheFolderAndItsTextStaysText) {
  std::filesystem::copy(TESTS "/../packaging/museum/logo.png", folder.path("logo.png"));
  std::filesystem::create_directory(folder.path("languages"));
  folder.write("languages/es.toml", "label.play = '</script>'");
  folder.write("Ripen.rule", "@RULE Ripen\n@SENTENCES\nstates: empty, green, red\nGreen becomes red.");
  folder.write("ours.rle", "x = 2, y = 1, rule = Ripen\nAB!");
  const std::string far = folder.write("far.cells", "OOO");
  const bundle::Bundle page = made(
      "title = '</script><b>'\nlogo = 'logo.png'\ncard = [{id = 'ours', file = 'ours.rle'}]\n"
      "world = [{id = 'high', name = 'High', rule = 'B36/S23'}]\ntour.add = [{file = '" +
      far + "'}]");
  const exhibit::Settings settings = page.read();
  EXPECT_EQ(exhibit::english().say(settings.title, ""), "</script><b>");
  EXPECT_EQ((*settings.languages.at("es"))["label.play"], "</script>");
  EXPECT_EQ(settings.logo.picture->pixels,
            services::read_settings(folder.path("config.toml"), services::Overrides()).logo.picture->pixels);
  EXPECT_EQ(settings.catalog.find("ours")->source->about.rule.states(), 3);
  EXPECT_EQ(settings.play_worlds.back()->id, "high");
  EXPECT_EQ(page.open(settings.tour.added.at(0).pattern().file).board(life::open_plane).population(), 3);
}

TEST_F(OwnPage, HoldsTheRuleFilesThatAWorldAndASceneName) {
  folder.write("Ripen.rule", "@RULE Ripen\n@SENTENCES\nstates: empty, green, red\nGreen becomes red.");
  const exhibit::Settings settings =
      made("world = [{id = 'ripe', name = 'Ripe', rule = 'ripen'}]\ntour.add = [{preset = 'glider', rule = 'Ripen'}]")
          .read();
  EXPECT_EQ(settings.play_worlds.back()->rule.name(), "Ripen");
  EXPECT_EQ(settings.tour.added.at(0).rule, settings.play_worlds.back()->rule);
}

TEST_F(OwnPage, HoldsThePinOnlyAsAKioskAndNeverAComment) {
  for (const char* settings : {"# it was 9137\n[Kiosk]\nPIN = '8642'", "kiosk.pin = 8642", "kiosk = {pin = '8642'}"}) {
    EXPECT_THAT(made(settings).settings, testing::Not(testing::ContainsRegex("8642|9137")));
    const bundle::Bundle kiosk = made(settings, true);
    EXPECT_TRUE(kiosk.may_be_a_kiosk && kiosk.read().kiosk.pin == "8642" &&
                kiosk.settings.find("9137") == std::string::npos);
  }
}

TEST_F(OwnPage, IsNotMadeFromFaultySettingsOrAnotherPage) {
  expect_refusal(command(words_for("titel = 'x'")), 1, "line 1");
  expect_refusal(command(words_for("logo = 'gone.png'")), 1, "gone.png");
  expect_refusal(command(words_for("tour.add = [{file = 'gone.rle'}]")), 1, "gone.rle");
  const std::vector<std::string> words = words_for("");
  folder.write("index.html", "<html></html>");
  expect_refusal(command(words), 1, "not Vivarium's web page");
  EXPECT_FALSE(std::filesystem::exists(folder.path("ours.html")));
}

}  // namespace
}  // namespace vivarium::tests
