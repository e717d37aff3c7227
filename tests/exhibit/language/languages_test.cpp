#include <fmt/format.h>
#include <gmock/gmock.h>

#include "interface/screens/overlays.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using exhibit::Languages;
using exhibit::Mode;
using testing::HasSubstr;

const exhibit::Words& built_in(std::string_view code) { return *Languages::built_in().at(code); }

TEST(Languages, NoStringIsMissingAndNoGlyphAbsent) {
  render::Fonts fonts;
  EXPECT_EQ(fonts.lacking("añ한ก"), "ก");
  EXPECT_THAT(Languages::built_in().offered, testing::ElementsAre("en", "es", "ko"));
  for (const auto& words : Languages::built_in().all) {
    for (const auto& [key, entry] : words->entries()) {
      SCOPED_TRACE(words->code() + ": " + key);
      EXPECT_TRUE(entry.translated);
      EXPECT_THAT(exhibit::blanks_in(entry.forms.at("other")),
                  testing::IsSupersetOf(exhibit::blanks_in(entry.original)));
      EXPECT_EQ(entry.forms.contains("one"),
                words->code() != "ko" && built_in("en").entries().at(key).forms.contains("one"));
      for (const auto& [category, text] : entry.forms) EXPECT_EQ(fonts.lacking(text + words->uppercase(text)), "");
    }
  }
  for (const exhibit::Preset& preset : exhibit::built_in_presets())
    EXPECT_EQ(fonts.lacking(preset.credit.in(exhibit::english())), "");
}

TEST(Languages, CountAndGroupInTheirOwnWays) {
  const auto differing = [](const char* code, life::Population count) {
    return built_in(code).fill("what_if.differ", {{"count", count}});
  };
  EXPECT_EQ(differing("en", 1), "1 cell differs");
  EXPECT_EQ(differing("en", 1103), "1,103 cells differ");
  EXPECT_EQ(differing("es", 1), "1 célula distinta");
  EXPECT_EQ(differing("es", 1'234'567), "1.234.567 células distintas");
  EXPECT_EQ(differing("ko", 17'331), "17,331칸이 다름");
  EXPECT_EQ(built_in("es").brief_number(life::Population(15) << 100), "1,9015e31");
}

TEST(Languages, AVisitorSwitchesAndAKioskForgets) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, "language = 'ES_es'\nkiosk = {idle_seconds = 3, prompt_seconds = 1}");
  visitor.wait(2);
  EXPECT_TRUE(visitor.reads("¿Pueden tres reglas"));
  visitor.play("key x\nwait 0.6\nkey l\nwait 0.6\nclick language\nwait 0.3");
  EXPECT_TRUE(visitor.reads("English Español 한국어"));
  visitor.play("click language.ko\nwait 0.3");
  EXPECT_TRUE(visitor.reads("펄서"));
  visitor.play("key ctrl+f\ntext 도토\nkey enter");
  EXPECT_EQ(visitor["preset"], "acorn");
  visitor.wait(5);
  EXPECT_EQ(visitor["language"], "es");
  visitor.play("key x\nwait 0.6\nkey l\nkey ctrl+f\ntext CANON de gosper\nkey enter");
  EXPECT_EQ(visitor["preset"], "gosper-glider-gun");
}

TEST(Languages, ANameOnTheTourHandsOverInThatLanguage) {
  const Folder folder;
  ModeVisitor visitor(Mode::kiosk, folder, opens_lab + "kiosk = {idle_seconds = 3, prompt_seconds = 1}");
  visitor.wait(1);
  EXPECT_TRUE(visitor.reads("Español 한국어"));
  const Json population = visitor["population"];
  const base::Point name = visitor.rect("language.ko").center();
  for (const char* phase : {"touch 0 down", "touch 0 up"}) visitor.point(phase, name);
  EXPECT_EQ(visitor["screen"], "lab");
  EXPECT_EQ(visitor["language"], "ko");
  EXPECT_EQ(visitor["population"], population);
  visitor.play("wait 5\nclick play");
  EXPECT_EQ(visitor["language"], "en");
  EXPECT_FALSE(ModeVisitor(Mode::kiosk, folder, "languages = ['en']").reads("Español"));
}

TEST(Languages, AGlobeOnTheTourLeadsToThoseThatHaveNoRoom) {
  const Folder folder;
  for (const char* code : {"de", "fi", "fr", "it", "nl", "sv"})
    folder.write(fmt::format("languages/{}.toml", code), "");
  ModeVisitor visitor(Mode::kiosk, folder, opens_lab, {800, 1360});
  EXPECT_FALSE(visitor["widgets"].contains("language.sv"));
  visitor.play("click language\nwait 0.6\nclick language.sv");
  EXPECT_EQ(visitor["language"], "sv");
}

TEST(Languages, TheFlagIsRecordedAndOneLanguageNeedsNoSwitch) {
  const Folder folder;
  const std::string journal = folder.write("j", "state");
  EXPECT_EQ(command({"replay", journal, "--lang", "ko_KR.UTF-8", "--record", folder.path("r")}).json()["language"],
            "ko");
  EXPECT_EQ(command({"replay", folder.path("r")}).json()["language"], "ko");
  expect_refusal(command({"replay", journal, "--lang", "fr"}), 1, "en, es, ko");
  const Json alone = command({"replay", journal, "--config", folder.write("c", "languages = ['es']")}).json();
  EXPECT_EQ(alone["language"], "es");
  EXPECT_FALSE(alone["widgets"].contains("language"));
}

TEST(Languages, ACuratorChangesOneAndAddsAnother) {
  const Folder folder;
  folder.write("languages/en.toml", "\xef\xbb\xbf[Label]\r\nSTART = 'Go {on}'\r[pattern]\rpulsar.name = 'Heart'");
  folder.write("languages/RU.toml",
               "why.neighbors = {one = '{count} сосед', few = '{count} соседа', other = '{count} соседей'}");
  ModeVisitor visitor(Mode::desk, folder, "title = {en = 'Hall', ru = 'Зал'}");
  visitor.play("key enter\nwait 1");
  EXPECT_TRUE(visitor.reads("Go {on}") && visitor.reads("Heart") && visitor.reads("Hall"));
  visitor.play("click language\nwait 0.3");
  EXPECT_TRUE(visitor.reads("Русский"));
  visitor.play("click language.ru\nkey h");
  visitor.point("move", life::Cell{-3, -6});
  EXPECT_TRUE(visitor.reads("2 соседа") && visitor.reads("Зал") && visitor.reads("Go {on}"));
  visitor.point("move", life::Cell{-4, -6});
  EXPECT_TRUE(visitor.reads("1 сосед "));

  std::filesystem::remove(folder.path("languages/RU.toml"));
  folder.write("settings.toml", "");
  visitor.play("reload");
  EXPECT_EQ(visitor["language"], "en");
}

TEST(Languages, WhatWordsPrintsReadsBackTheSame) {
  const Folder folder;
  const std::string settings = folder.write("c.toml", "");
  for (const char* code : {"en", "es", "ko"}) {
    const std::string printed = command({"words", "--lang", code}).out;
    folder.write(fmt::format("languages/{}.toml", code), printed);
    EXPECT_EQ(command({"words", "--lang", code, "--config", settings}).out, printed);
  }
  folder.write("languages/th.toml", "label.start = 'เริ่ม'");
  EXPECT_THAT(command({"check-config", settings}).out,
              testing::AllOf(HasSubstr("language th are as in English"), HasSubstr(": ทมยริเไ่\n")));
  folder.write("languages/th.toml", "");
  EXPECT_THAT(command({"check-config", settings}).out, HasSubstr("no font has")) << "for its name";
}

TEST(Languages, EachFaultInAFileIsNamed) {
  const Folder folder;
  const std::string settings = folder.write("c.toml", "");
  for (const auto& [line, cause] :
       std::vector<std::pair<std::string, std::string>>{{"label.strat = 'A'", "did you mean \"label.start\"?"},
                                                        {"[leson]", "did you mean \"lesson\"?"},
                                                        {"label.start = 5", "text in quotes"},
                                                        {"label.start = ' '", "is empty"},
                                                        {"label.start = Go", "not TOML"},
                                                        {"label = 'A'", "must be a section"},
                                                        {"language.font = 'nope.ttf'", "No such file"},
                                                        {"language.font = '../c.toml'", "not a font"},
                                                        {"goto.target = '{génération}'", "only {generation}"},
                                                        {"why.neighbors = {one = 'A'}", "needs the form"},
                                                        {"why.neighbors = {plural = 'A'}", "only have the forms"}}) {
    const std::string path = folder.write("languages/fr.toml", "# French\n" + line);
    expect_refusal(command({"check-config", path}), 1, cause);
    expect_refusal(command({"--kiosk", "--config", settings}), 1, "fr.toml, line 2: ");
  }
  expect_refusal(command({"check-config", folder.write("languages/fr.toml", "a = 'caf\xe9'")}), 1, "UTF-8");
  folder.write("languages/fr.toml", "");
  folder.write("languages/French.toml", "");
  expect_refusal(command({"check-config", settings}), 1, "such as fr.toml");
}

TEST(Languages, TheCausesOfNoticesAreTranslatedToo) {
  const Folder folder;
  Visitor visitor({1280, 720}, 1, {.overrides = {.language = "ko"}});
  const auto expect_korean = [&] {
    const std::string text =
        screens::notice_text(built_in("ko"), visitor.presenter().exhibit().session().notices.shown().value());
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("[a-z]{2} [a-z]{2}")));
  };
  for (const char* text : {"?",
                           "PK\3\4",
                           "#MCell\n#GAME X",
                           "x=1,y=1",
                           "x=1,?",
                           "x=-1",
                           "x=1\n?",
                           "x=1\n0o!",
                           "x=1\n9999999999999999999999o!",
                           "x=1\no",
                           "x=1,rule=B0/S/3",
                           "x=1,rule=Wire",
                           "x=1,rule=B3:K0",
                           "x=1,rule=LifeHistory:P1\n3A",
                           "#CXRLE Gen=x\nx=1",
                           "#CXRLE Gen=1x\nx=1",
                           "!a\n.O?",
                           "OO\n OO",
                           "#Life 1.06\n1",
                           "#Life 1.06\n1 2000000000000000000",
                           "x=1,rule=/2/3\nC!",
                           "x=1,rule=JvN29",
                           "@RULE A",
                           "@RULE A\n@TABLE\n1",
                           "@RULE A\n@TREE\nnum_neighbors=5",
                           "[M2]\n#FRAMES",
                           "[M2]\n0",
                           "[M2]\n1 5",
                           "[M2]\n4 1",
                           "[M2]\n*$\n5 1 0 0 0",
                           "[M2]\n4 0 0 0 0 0",
                           "[M2]\n*********$",
                           "[M2]\n*$\n**$",
                           "\x1f\x8b\x08 cut"}) {
    SCOPED_TRACE(text);
    visitor.play("drop " + folder.write("a: {b}.rle", text));
    expect_korean();
  }
  for (const std::string& journal : std::vector<std::string>{
           "drop /no/such", "drop /dev/null", "drop /", "paste x=0,y=0\\n!", "paste 5000000o!\nkey ctrl+a\nkey ctrl+c",
           "key 1\nkey n\nkey ctrl+s\ntext " + folder.path("a.cells") + "\nkey enter",
           "key ctrl+s\ntext /no/a.rle\nkey enter", "key ctrl+a\ntext a.png\nkey enter"}) {
    SCOPED_TRACE(journal);
    visitor.play(journal);
    expect_korean();
  }
  EXPECT_EQ(built_in("es").say(at_line("{cause}.rle", 2, base::Message{"zero_run"})),
            "{cause}.rle, línea 2: un tramo tiene una cuenta de 0, que se lee como 1");
}

TEST(Captions, AnyTextIsShownAsTextAndStaysInTheWindow) {
  const Folder folder;
  std::string endless;
  while (endless.size() < 10'000) endless += "Wait. ";
  for (const auto& [written, shown] : std::vector<std::pair<std::string, std::string>>{
           {endless, "Wait. Wait."},
           {std::string(10'000, 'W'), "WWW…"},
           {R"({0} {count} %s }{ a\u0000b\u001b[2J\tc\nd)", "{0} {count} %s }{ a b [2J c"}}) {
    ModeVisitor visitor(
        Mode::attract, folder,
        fmt::format(
            R"(title = "{0}"{1}tour.scene = [{{preset = "block", label = "{0}", title = "{0}", caption = "{0}"}}])",
            written, '\n'));
    for (const char* next : {"wait 2", "key x\nkey l\nwait 0.6", "key escape\nwait 2"}) {
      visitor.play(next);
      const base::Frame picture = visitor.presenter().frame();
      for (const base::Mark& mark : picture.scene.layers.front().marks) {
        const bool is_inside = mark.rect.right() <= 1280 && mark.rect.bottom() <= 720;
        EXPECT_TRUE(is_inside || !mark.text.starts_with(shown.substr(0, 3))) << mark.text;
      }
      EXPECT_TRUE(visitor.reads(shown.substr(0, visitor["screen"] == "lab" ? 3 : 99))) << next;
    }
  }
}

}  // namespace
}  // namespace vivarium::tests
