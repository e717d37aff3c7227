// What a curator can do with a folder of their own.
#include <fmt/format.h>

#include "host/services/files.h"
#include "interface/render/picture.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;
using testing::HasSubstr;

class Museum : public testing::Test {
 protected:
  Museum() {
    std::filesystem::copy(TESTS "/../packaging/museum", folder.path(), std::filesystem::copy_options::recursive);
  }

  Visitor arrive(Mode mode) const {
    return Visitor({1280, 720}, 1, {.mode = mode, .config = folder.path("config.toml")});
  }
  static bool shows_a_picture(Visitor& visitor) {
    return std::ranges::any_of(visitor.presenter().frame().scene.layers,
                               [](const auto& layer) { return layer.picture.has_value(); });
  }

  Folder folder;
};

TEST_F(Museum, TheExampleHasNoFaultsAndSaysWhatItMadeOfItsColors) {
  const Outcome outcome = command({"check-config", folder.path("config.toml")});
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr("colors.live #c8102e is shown as #ff"));
  EXPECT_THAT(outcome.out, HasSubstr("light plate"));
}

TEST_F(Museum, ItsLogoAndTitleAreOnTheTitleScreenAndTheInvitation) {
  Visitor desk = arrive(Mode::desk);
  desk.wait(1);
  EXPECT_TRUE(shows_a_picture(desk) && desk.reads("Patterns"));
  Visitor kiosk = arrive(Mode::kiosk);
  kiosk.wait(2);
  EXPECT_TRUE(shows_a_picture(kiosk) && kiosk.reads("PATTERNS THAT LIVE"));
  EXPECT_TRUE(kiosk.reads("Touch to play") && kiosk.reads("Toca para jugar") && kiosk.reads("tres reglas"));
}

TEST_F(Museum, ItsLogoReachesThePixels) {
  const std::string journal = folder.write("j", "size 640 360\nwait 2\nshot " + folder.path("shot.png"));
  ASSERT_EQ(command({"replay", journal, "--config", folder.path("config.toml")}).err, "");
  const render::Picture shot = render::picture_in(folder.read("shot.png"));
  EXPECT_GT(std::ranges::count(shot.pixels, render::Pixel{0xc8, 0x10, 0x2e, 255}), 50);
}

TEST_F(Museum, ItsPatternsAreCardsAndInTheGallery) {
  Visitor visitor = arrive(Mode::desk);
  visitor.play("key enter\nwait 1");
  EXPECT_TRUE(visitor["preset"] == "ten-in-a-row" && visitor["population"] == 10);
  EXPECT_TRUE(visitor.reads("Seven cells that bloom"));
  visitor.play("key ctrl+f\nwait 0.5");
  EXPECT_TRUE(visitor.reads("From our gallery"));
  visitor.play("text front\nkey enter\nkey ctrl+l\nclick language.es");
  EXPECT_TRUE(visitor["preset"] == "gate" && visitor["population"] == 7 && visitor.reads("Nuestra puerta"));

  folder.write("config.toml", "");
  visitor.play("reload\nkey ctrl+i\nwait 0.5");
  EXPECT_TRUE(visitor["population"] == 7 && visitor.reads("Front gate")) << "its card is gone, and its cells stay";
}

TEST_F(Museum, ItGoesOnWithoutFilesThatCannotBeRead) {
  folder.write("logo.png", "GIF89a");
  std::filesystem::remove(folder.path("patterns/gate.rle"));
  const Outcome outcome = command({"check-config", folder.path("config.toml")});
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("logo.png: it is not a PNG"), HasSubstr("gate.rle: No such file")));
  Visitor visitor = arrive(Mode::kiosk);
  visitor.play("key x\nwait 1\nclick lab\nclick preset.ten-in-a-row");
  EXPECT_THAT(visitor.log(), HasSubstr("going on without"));
  EXPECT_FALSE(visitor["widgets"].contains("preset.gate"));
}

TEST(Curator, AnyBrandColorKeepsItsHueAndTheContrast) {
  life::Random random(5);
  for (int round = 0; round < 200; ++round) {
    const auto rgb = static_cast<std::uint32_t>(random() % 0x1000000);
    std::vector<exhibit::Fault> faults;
    const exhibit::Colors colors =
        exhibit::parse_settings(fmt::format("colors = {{live = '#{0:06x}', background = '#{0:06x}'}}", rgb), "",
                                exhibit::Languages::built_in(), faults)
            .colors;
    ASSERT_TRUE(faults.empty() && colors.live && colors.background);
    EXPECT_GE((luminance(*colors.live) + 0.05F) / (luminance(*colors.background) + 0.05F), 4.5F) << rgb;
    const base::Color given = base::Color::hex(rgb);
    EXPECT_GE((given.r - given.b) * (colors.live->r - colors.live->b), 0) << rgb;
  }
}

TEST(Curator, PlaysFourColorsStayApartFromTheBrands) {
  const Folder folder;
  ModeVisitor visitor(Mode::desk, folder, "colors = {live = '#8b0000', newborn = '#a00020'}");
  visitor.click("play");
  const auto hues = visitor.presenter().frame().scene.field.style.hues;
  for (const base::Color& one : hues) {
    for (const base::Color& other : hues)
      EXPECT_TRUE(&one == &other || std::hypot(one.r - other.r, one.g - other.g, one.b - other.b) > 0.25F);
  }
}

TEST(Curator, HoursGoByTheWeekdayAndStaffCanKeepItOpenForOneNight) {
  const Folder folder;
  ModeVisitor visitor(
      Mode::kiosk, folder,
      "kiosk.hours = {Monday = 'Closed', tue-fri = '10:00-17:00', 'sat, sun' = '20:00-02:00'}" + beehive_tour);
  const auto is_open = [&](std::string_view time) {
    visitor.play(fmt::format("clock {}\nwait 0.1", time));
    return visitor["screen"] != "closed";
  };
  for (const char* time : {"10:00 tue", "16:59 fri", "20:00 sat", "01:59 sun", "01:59 mon"})
    EXPECT_TRUE(is_open(time)) << time;
  for (const char* time : {"12:00 mon", "01:00 tue", "01:00 sat", "12:00 sun", "17:00 fri"})
    EXPECT_FALSE(is_open(time)) << time;
  visitor.play("key ctrl+shift+q\nwait 1\nclick stay_open\nclick close");
  for (const char* time : {"18:00", "23:59", "00:30", "04:59"}) EXPECT_TRUE(is_open(time)) << time;
  EXPECT_FALSE(is_open("05:00"));
  EXPECT_TRUE(is_open("20:00")) << "by now it is Saturday";
}

TEST(Curator, FaultsInTheNewSettingsNameTheirCause) {
  const Folder folder;
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"kiosk.hours = {mon-sat = 'closed'}", "says nothing of sunday"},
           {"kiosk.hours = {mon-sun = 'closed', fri = 'closed'}", "friday twice"},
           {"kiosk.hours = {holidays = 'closed'}", "is no day"},
           {"kiosk.hours = {weekdays = 'closed'}", "sunday, saturday"},
           {"[kiosk]\npin = '1234'\n[kiosk]", "in the file already"},
           {"kiosk.hours = {\nmon-sun = 'closed'\n}", "on one line"},
           {"kiosk.hide = ['language.en']", "starts in"},
           {"kiosk.hide = ['challenge.addr']", "mean \"challenge.adder"},
           {"kiosk.hide = ['close']", "would be stuck"},
           {"kiosk.hide = ['play', 'lab', 'challenges']", "must leave one of"},
           {"card = [{id = 'glider', file = 'a.rle'}]", "another pattern's too"},
           {"card = [{id = '=1+1', file = 'a.rle'}]", "letters, digits and hyphens"},
           {"card = [{id = 'a'}]", "file is missing"},
           {"tour.second_language = 'xx'", "xx"}}) {
    folder.write("a.rle", "3o!");
    expect_refusal(command({"check-config", folder.write("c", text)}), 1, cause);
  }
}

TEST(Curator, TheTourShowsASecondLanguageUnderWhicheverIsChosen) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "tour.second_language = 'es'" + beehive_tour);
  for (const char* next : {"", "click language.es"}) {
    visitor.play(fmt::format("{}\nwait 2", next));
    EXPECT_TRUE(visitor.reads("Beehive") && visitor.reads("Colmena")) << next;
  }
}

}  // namespace
}  // namespace vivarium::tests
