#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "host/services/files.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;

TEST(Settings, CheckConfigReportsEveryFaultWithItsLine) {
  const Folder folder;
  const std::vector<std::pair<std::string, std::string>> lines{
      {"titel = 'A'", "did you mean \"title\"?"},
      {"pin = '1234'", "did you mean \"pin\" under [kiosk]?"},
      {"[colours]", "did you mean \"colors\"?"},
      {"[colors]", ""},
      {"live = 'blue'", "must be a color"},
      {"newborn = '#203040'", ""},
      {"trail = #5b5bf7", "not TOML"},
      {"[display]", ""},
      {"scale = nan", "from 0.5 to 4"},
      {"fullscreen = 'yes'", "true or false"},
      {"rotation = 45", "one of 0, 90, 180, 270"},
      {"[kiosk]", ""},
      {"idle_secs = 5", "did you mean \"idle_seconds\"?"},
      {"pin = '12'", "4 to 12 digits"},
      {"hours = '9am-5pm'", "24-hour"},
      {"counts_kib = 4.5", "whole number"},
      {"[lab]", ""},
      {"board = '96'", "must be a size"},
      {"presets = ['pulsar', 'Gosper gun']", "did you mean \"gosper-glider-gun\"?"},
      {"[[tour.scene]]", "needs a preset or a file"},
      {"captoin = 'B'", "did you mean \"caption\"?"},
      {"[[tour.scene]]", "needs a preset or a file"},
      {"preset = ''", ""},
      {"[[tour.scene]]", ""},
      {"file = 'gone.rle'", "gone.rle: No such file"}};
  std::string text;
  for (const auto& [line, cause] : lines) text += line + '\n';
  const Outcome outcome = command({"check-config", folder.write("c.toml", text)});
  EXPECT_EQ(outcome.status, 1);

  std::istringstream faults(outcome.err);
  std::string fault;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].second.empty()) continue;
    std::getline(faults, fault);
    EXPECT_THAT(fault, testing::HasSubstr(fmt::format("c.toml, line {}: ", index + 1)));
    EXPECT_THAT(fault, testing::HasSubstr(lines[index].second));
  }
  EXPECT_FALSE(std::getline(faults, fault)) << fault;
  expect_refusal(command({"--kiosk", "--config", folder.path("c.toml")}), 1, "line 1");
}

TEST(Settings, ANameIsSuggestedOnlyWhenItIsClose) {
  const Folder folder;
  const auto fault_of = [&](const std::string& line) { return command({"check-config", folder.write("c", line)}).err; };
  for (const char* line : {"sound = 1", "icon = 1", "kiosk.volume = 1", "spinner = 1", "lab.presets = ['zebra']",
                           "kiosk.hide = ['sound']"})
    EXPECT_THAT(fault_of(line),
                testing::AllOf(testing::HasSubstr("line 1"), testing::Not(testing::HasSubstr("did you mean"))));
  EXPECT_THAT(fault_of("lgoo = 'a'"), testing::HasSubstr("did you mean \"logo\"?"));
  EXPECT_THAT(fault_of("kiosk.hide = ['randomise']"), testing::HasSubstr("did you mean \"randomize\"?"));
}

TEST(Settings, CheckConfigNotesWhatMayNotHaveBeenMeant) {
  const Folder folder;
  const Outcome outcome =
      command({"check-config",
               folder.write("c", "kiosk.hours = '9:00-5:00'\ntour.scene = [{preset = 'block', seconds = 60}]")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("last 20 hours"), testing::HasSubstr("scene 1 is cut")));
}

TEST(Settings, WhatIsNoSettingsFileIsRefusedInOneLine) {
  const Folder folder;
  expect_refusal(command({"check-config", folder.path("gone")}), 1, "No such file");
  expect_refusal(command({"check-config", "/dev/zero"}), 1, "256 KiB");
  expect_refusal(command({"check-config", folder.write("c", std::string("\xff\xfet\0i\0", 6))}), 1, "UTF-16");
  std::string deep;
  while (deep.size() < 200'000) deep += "a.";
  expect_refusal(command({"check-config", folder.write("c", deep + "a = 1")}), 1, "line 1");
  expect_refusal(command({"--kiosk", "--ambient"}), 2, "one of");
}

TEST(Settings, TheExampleIsValidWithEveryLineSwitchedOn) {
  const Folder folder;
  folder.write("patterns/ours.rle", "3o!");
  folder.write("logo.png", services::read_file(TESTS "/../packaging/museum/logo.png"));
  const std::string example = services::read_file(TESTS "/../packaging/config.example.toml");
  const std::string all_on = std::regex_replace(example, std::regex(R"(\n# (\w+ = |\[\[))"), "\n$1");
  ASSERT_THAT(all_on, testing::HasSubstr("\nstep_ms = 110"));
  for (const std::string& text : {example, all_on})
    EXPECT_EQ(command({"check-config", folder.write("c", text)}).err, "");
}

TEST(Settings, AreReadAsPeopleTypeThem) {
  const Folder folder;
  const auto state_with = [&](std::string_view text) {
    return command({"replay", folder.write("j", "key enter\nstate"), "--config", folder.write("c", text)}).json();
  };
  const Json clean = state_with("[lab]\nboard = '200x100'\npresets = ['koks-galaxy', 'glider']");
  EXPECT_EQ(clean["grid"], Json({200, 100}));
  EXPECT_EQ(clean["preset"], "koks-galaxy");
  EXPECT_FALSE(clean["widgets"].contains("preset.pulsar"));
  EXPECT_EQ(state_with(
                "\xef\xbb\xbf\r [ Lab ] \r\r\tBOARD\u00a0=\u00a0' 200 × 100'\rPresets = [\r'Koks Galaxy',\r'GLIDER',]"),
            clean);
}

TEST(Settings, ComeFromTheXdgFolderAndFlagsOverruleThem) {
  const Folder folder;
  folder.write("vivarium/config.toml", "display = {size = '900x700', fullscreen = true, scale = 1.2}");
  const auto state = [&](std::string_view flags) {
    return shell(fmt::format("echo state | XDG_CONFIG_HOME='{}' $V replay - {}", folder.path(), flags)).json();
  };
  EXPECT_EQ(state("")["board"], Json({0, 0, 900, 700}));
  EXPECT_EQ(state("")["fullscreen"], true);
  EXPECT_EQ(state("--windowed")["fullscreen"], false);
  const auto button = [&](std::string_view flags) { return state(flags)["widgets"]["enter"]["rect"][3].get<double>(); };
  EXPECT_NEAR(button("--size 1920x1080") / button("--size 1920x1080 --scale 1"), 1.2, 0.02);
}

TEST(Settings, AReloadAppliesThemAndABadOneKeepsTheOld) {
  const Folder folder;
  ModeVisitor visitor(Mode::desk, folder, "title = 'Hall of {Cells}'\nsubtitle = 'Room 4'");
  visitor.wait(2);
  EXPECT_TRUE(visitor.reads("Hall of {Cells} Room 4"));
  folder.write("settings.toml", "title = 'Broken'\nglow = 3");
  visitor.play("key enter\nkey r\nreload");
  EXPECT_TRUE(visitor.reads("Hall of {Cells}"));
  EXPECT_THAT(visitor.log(), testing::HasSubstr("line 2"));

  const Json population = visitor["population"];
  folder.write("settings.toml", "title = 'Mended'\ndisplay.glow = 0\ncolors.live = '#fb8'");
  visitor.play("reload");
  EXPECT_TRUE(visitor.reads("Mended"));
  EXPECT_EQ(visitor["population"], population);
  const base::CellStyle style = visitor.presenter().frame().scene.field.style;
  EXPECT_EQ(style.live, base::Color::hex(0xffbb88));
  EXPECT_EQ(style.glow, 0);
}

}  // namespace
}  // namespace vivarium::tests
