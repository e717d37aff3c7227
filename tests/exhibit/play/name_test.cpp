// A name that gliders build.
#include <gmock/gmock.h>

#include "engine/analysis/objects.h"
#include "exhibit/catalog/letters.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Construction;

void expect_exact(const Construction& plan, std::string_view what) {
  const exhibit::Board start = plan.source().board(life::open_plane);
  EXPECT_EQ(start.population(), 5 * plan.glider_count()) << what;
  EXPECT_EQ(start.advanced(40).population(), start.population()) << what;
  EXPECT_EQ(start.advanced(plan.synthesis.generations).cells().difference(plan.finished().cells()), 0) << what;
  EXPECT_EQ(plan.finished().population(), 4 * plan.dots.size()) << what;
}

std::vector<std::string> every_letter() {
  return exhibit::letters_of(
             "abcdefghijklmnopqrstuvwxyz0123456789!?-.'"
             "’áàâäãåāăąæçćčďđðéèêëēėęěğħíìîïīįıİķļľłñńňņŋóòôöõøōőœřśšşșßťţțþúùûüūůűųýÿźžżệởữ")
      .value();
}

TEST(Names, EveryLetterDigitAndAccentIsBuiltExactlyAndLooksLikeNoOther) {
  std::map<std::string, std::string> by_shape;
  for (const std::string& letter : every_letter()) {
    const Construction plan = Construction::of_word(letter);
    expect_exact(plan, letter);
    std::string shape;
    for (const life::Cell dot : analysis::at_origin(plan.dots)) shape += fmt::format("{},{} ", dot.x, dot.y);
    const std::string& other = by_shape.emplace(shape, letter).first->second;
    EXPECT_TRUE(other == letter || letter == "’" || letter == "Ð") << letter << other;
  }
}

TEST(Names, RandomWordsAndPicturesAreBuiltExactly) {
  const std::vector<std::string> letters = every_letter();
  life::Random random(1970);
  for (int attempt = 0; attempt < 60; ++attempt) {
    std::string word = letters[random() % letters.size()];
    for (int more = attempt % 12; more > 0; --more)
      word += random() % 9 == 0 ? " " : letters[random() % letters.size()];
    const Construction plan = Construction::of_word(word);
    expect_exact(plan, word);
    EXPECT_EQ(plan.finished().bounds(), plan.synthesis.bounds) << word;

    analysis::Figure dots{{0, 0}};
    const int percent = std::min(3 + 2 * attempt, 100);
    for (life::Coord index = 1; index < life::Coord{24} * 12; ++index) {
      if (exhibit::random_below(random, 100) < percent) dots.push_back({index % 24, index / 24});
    }
    const Construction picture = Construction::of_picture(dots);
    expect_exact(picture, link_part_of(picture));
    EXPECT_EQ(exhibit::dots_of_link(link_part_of(picture).substr(5)), dots);
  }
  EXPECT_THROW(exhibit::dots_of_link("00ff"), base::Error);
}

TEST(Names, AtTheStartThereIsNothingButGlidersFromAllFourSides) {
  const Construction plan = Construction::of_word("Zoë");
  const exhibit::Board start = plan.source().board(life::open_plane);
  std::set<std::pair<life::Coord, life::Coord>> ways;
  const std::vector<analysis::Object> objects = objects_among(plan.synthesis.gliders, start.moment(), 8);
  for (const analysis::Object& object : objects) {
    EXPECT_EQ(object.apgcode, "xq4_153");
    ways.emplace(object.travel.x, object.travel.y);
  }
  EXPECT_EQ(objects.size(), plan.glider_count());
  EXPECT_EQ(ways.size(), 4U);
}

TEST(Names, OneIsTypedBuiltInFifteenSecondsAndStaysUntilItIsTouched) {
  PlayVisitor visitor;
  visitor.play("click 300 300\nclick things\nclick name\nwait 0.6");
  EXPECT_FALSE(visitor.can("name.build"));
  for (const char* key : {"j", "o", "x"}) visitor.click(std::string("letter.") + key);
  visitor.play("click name.erase\nclick letter.s\nclick letter.e\nclick letter.é");
  EXPECT_EQ(visitor["name"]["word"], "JOSÉ");
  visitor.play("click name.build\nwait 14\nclick 900 500");
  EXPECT_EQ(visitor["name"]["standing"], "building");
  visitor.wait(1.2);
  const Construction plan = Construction::of_word("josé");
  EXPECT_TRUE(visitor["name"]["standing"] == "built" && visitor["rule"] == "B3/S23");
  visitor.play("size 1080 1920\nwait 3\nsize 1920 1080\nwait 0.1");
  EXPECT_EQ(visitor.cells(), cells_of(plan.finished().cells()));
  const Json cell_size = visitor["cell_size"];
  visitor.click("again");
  EXPECT_EQ(visitor["generation"], 0);
  visitor.play("wait 15.2\nclick 900 500");
  EXPECT_TRUE(visitor["screen"] == "play" && visitor["running"] == true && visitor["cell_size"] == cell_size);
  EXPECT_EQ(visitor["population"], 5 * plan.dots.size());
  visitor.play("wait 1\nkey ctrl+z");
  EXPECT_TRUE(visitor["cell_size"] == 15 && visitor["population"] > 0) << "the earlier drawing";
}

TEST(Names, TheKeyboardTypesAndItsShortcutsRest) {
  PlayVisitor visitor;
  visitor.play("key n\nkey a\ntext a\nkey shift+c\ntext C\ntext  straße  und so weiter\nkey backspace");
  EXPECT_TRUE(visitor["screen"] == "name" && visitor["sheet"] == nullptr);
  EXPECT_EQ(visitor["name"]["word"].get<std::string>().size(), 11U);
  visitor.play("key enter\nwait 1\nkey escape");
  EXPECT_TRUE(visitor["name"]["standing"] == "letters" && visitor["name"]["word"].get<std::string>().starts_with("AC"));
  visitor.play("key enter\nwait 15.2\nkey space");
  EXPECT_TRUE(visitor["screen"] == "play" && visitor["population"] > 500);
}

TEST(Names, OtherScriptsGoByThePicture) {
  PlayVisitor visitor;
  visitor.play("key n\ntext 민수\nwait 0.6");
  EXPECT_TRUE(visitor["name"]["standing"] == "picture" && visitor.reads("you can draw them"));
  visitor.play("down 600 500\nmove 1300 500\nup 1300 500");
  const int drawn = visitor["name"]["dots"];
  EXPECT_GT(drawn, 10);
  visitor.play("click 600 500");
  EXPECT_EQ(visitor["name"]["dots"], drawn - 1);
  while (visitor["focus"] != "name.dots") visitor.key("tab");
  visitor.play("key down\nkey down\nkey down\nkey space\nclick name.build\nwait 15.2");
  EXPECT_EQ(visitor["population"], 4 * drawn);
  visitor.play("key escape\nkey escape\nclick language\nclick language.ko\nkey n");
  EXPECT_EQ(visitor["name"], Json::parse(R"({"standing": "picture", "word": "", "dots": 0})"));
}

TEST(Names, APictureOutlastsBackAndClear) {
  PlayVisitor visitor;
  visitor.play("key n\nclick name.picture\nwait 0.6\ndown 600 500\nmove 1300 500\nup 1300 500");
  const Json drawn = visitor["name"];
  ASSERT_GT(drawn["dots"], 10);
  visitor.play("click leave\nwait 0.6\nkey n\nwait 0.6");
  EXPECT_EQ(visitor["name"], drawn);
  visitor.play("click name.wipe\nwait 0.15\nclick name.undo");
  EXPECT_EQ(visitor["name"]["dots"], 0) << "a double tap is one Clear";
  visitor.play("wait 0.5\nclick name.undo");
  EXPECT_EQ(visitor["name"], drawn);
}

TEST(Names, OneComesAliveInAWorldThatTheCuratorOffers) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "play.worlds = ['comets', 'bugs']");
  visitor.play("key x\nwait 1\nkey c\nkey n\ntext ab\nkey enter\nwait 16\nkey space");
  EXPECT_EQ((Json{visitor["screen"], visitor["play"]["world"]}), (Json{"play", "comets"}));
  EXPECT_GT(visitor["population"], 50);
}

TEST(Names, AKioskGivesALinkAndThenShowsTheWordToNobodyAndKeepsItNowhere) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder,
                      "share.url = 'https://example.org/life/'\n"
                      "kiosk = {idle_seconds = 5, prompt_seconds = 1, counts_file = 'visits.csv'}");
  visitor.play("key x\nwait 1\nkey n\ntext Zoë Q\nkey enter\nwait 1\nclick name.home");
  EXPECT_EQ(visitor["share"]["code"], "https://example.org/life/#word=ZO%C3%8B%20Q");
  visitor.play("key escape\nkey escape\nkey escape\nkey n");
  EXPECT_EQ(visitor["name"]["word"], "");
  visitor.play("text Zoë Q\nkey enter\nwait 7");
  ASSERT_EQ(visitor["screen"], "tour");
  visitor.play("key x\nwait 1\nkey n");
  EXPECT_EQ((Json{visitor["name"]["word"], visitor["population"]}), (Json{"", 0}));
  EXPECT_THAT(visitor.log() + visitor.state().dump(), testing::Not(testing::HasSubstr("ZO")));
}

TEST(Names, TheCommandLineRunsAndIdentifiesThem) {
  const Construction plan = Construction::of_word("Ada");
  const Json ran =
      command({"run", "--word", "ada", "--gens", std::to_string(plan.synthesis.generations), "--json"}).json();
  EXPECT_EQ(ran["population"], 4 * plan.dots.size());
  EXPECT_THAT(command({"identify", "--word", "Ada"}).out,
              testing::HasSubstr(fmt::format("{}  Block", plan.dots.size())));
  expect_refusal(command({"run", "--word", "민수"}), 1, "Latin letters");
  expect_refusal(command({"run", "--word", "abcdefghijklm"}), 1, "at most 12");
  expect_refusal(command({"run", "--word", " "}), 1, "needs a letter");
  expect_refusal(command({"run", "--word", "a", "--preset", "glider"}), 2, "exactly one");
}

TEST(Names, TheTourBuildsTheTitleOrElseTheLogo) {
  const auto blocks_built = [](const std::string& settings) {
    const Folder folder;
    ModeVisitor visitor(exhibit::Mode::attract, folder, settings + "\ntour.scene = [{show = 'title', seconds = 5}]");
    visitor.wait(4.5);
    return visitor.cells();
  };
  const auto word = [](const char* text) { return cells_of(Construction::of_word(text, 24).finished().cells()); };
  EXPECT_EQ(blocks_built(""), word("The Game of Life"));
  EXPECT_EQ(blocks_built("title = 'Museo Ñ'"), word("Museo Ñ"));
  EXPECT_EQ(blocks_built("title = '과학관'"), word("Life"));

  base::Picture logo{{200, 100}, std::vector<base::Pixel>(20'000, {255, 255, 255, 255})};
  for (std::size_t pixel = 0; pixel < 20'000; ++pixel) {
    if (pixel / 200 >= 40 && pixel / 200 < 60) logo.pixels[pixel] = {0, 0, 90, 255};
  }
  EXPECT_EQ(analysis::bounds_of(Construction::of_logo(logo).value().dots).size(), (life::Extent{50, 5}));
}

}  // namespace
}  // namespace vivarium::tests
