// Goes everywhere in each language, and reads all that is on screen.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "base/assets.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Mode;

class Legible : public testing::TestWithParam<std::tuple<std::string, base::Size>> {
 protected:
  std::unique_ptr<Visitor> arrive(Mode mode, const std::string& settings) const {
    const auto& [code, size] = GetParam();
    return std::make_unique<ModeVisitor>(mode, folder, fmt::format("language = '{}'\n{}", code, settings), size);
  }

  // Text may only be cut by the edge of something that scrolls, and along the way that it scrolls.
  void look(Visitor& visitor) {
    const base::Frame picture = visitor.presenter().frame();
    const base::Rect window = base::Rect::of(picture.size);
    for (const ui::Widget& widget : visitor.presenter().ui().widgets()) {
      if (widget.label.empty() && widget.role != ui::Role::backdrop) faults.insert("no label: " + widget.id);
    }
    for (const base::Layer& layer : picture.scene.layers) {
      for (const base::Mark& mark : layer.marks) {
        const base::Rect shown = intersection(mark.rect, mark.clip);
        const bool is_cut = mark.text.ends_with("…");
        const bool scrolls_sideways = mark.clip.right() == window.w && mark.clip.h < window.h / 2;
        if (is_cut || (shown.w < mark.rect.w && !scrolls_sideways) || (mark.clip == window && shown != mark.rect))
          faults.insert("clipped: " + mark.text);
        for (const base::Mark& other : layer.marks) {
          if (&mark < &other && !intersection(shown, intersection(other.rect, other.clip)).empty())
            faults.insert(fmt::format("overlap: {} / {}", mark.text, other.text));
        }
        seen += without_spaces(mark.text);
      }
    }
  }

  void go(Visitor& visitor, std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) {
      visitor.play(fmt::format("{}\nwait 0.2", step));
      look(visitor);
    }
  }

  void scroll_through(Visitor& visitor, std::string_view opening, base::Point at, int turns) {
    go(visitor, {opening});
    for (int turn = 0; turn < turns; ++turn) go(visitor, {fmt::format("wheel {} {} -{}", at.x, at.y, stride())});
  }

  // Each piece of each entry of these sections must have been on screen, or the looking would prove nothing.
  void expect_all_legible(std::initializer_list<std::string_view> sections) {
    EXPECT_THAT(faults, testing::IsEmpty());
    for (const auto& [key, entry] : words().entries()) {
      const auto holds = [&](std::string_view section) { return key.starts_with(section); };
      if (std::ranges::none_of(sections, holds)) continue;
      std::string text = entry.forms.at("other");
      text = text.substr(0, text.find('{'));
      EXPECT_TRUE(seen.find(without_spaces(text)) != std::string::npos) << key << " was never seen";
    }
  }

  static const exhibit::Words& words() { return *exhibit::Languages::built_in().at(std::get<0>(GetParam())); }
  static base::Point middle() { return base::Rect::of(std::get<1>(GetParam())).center(); }
  static int stride() { return std::get<1>(GetParam()).height > 1000 ? 4 : 2; }
  static std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
  }

  Folder folder;
  std::set<std::string> faults;
  std::string seen;
};

TEST_P(Legible, TheCatalogAndTheSheets) {
  std::string ids;
  for (const exhibit::Preset& preset : exhibit::built_in_presets()) ids += fmt::format("'{}',", preset.id());
  folder.write("ours.rle", "3o!");
  const auto visitor = arrive(
      Mode::desk,
      fmt::format("lab.presets = [{}]\ndisplay.reduced_motion = true\ncard = [{{id = 'ours', file = 'ours.rle'}}]",
                  ids));
  go(*visitor,
     {"", "key enter\nwait 0.4", "key a", "key l", "key g", "text 5", "key escape\nkey ctrl+l", "key shift+a"});
  for (const char* sheet : {"key f1", "key f2"}) scroll_through(*visitor, sheet, middle(), middle().x < 500 ? 8 : 1);
  const base::Point side{2 * middle().x - 240, middle().y};
  const std::string to_top = fmt::format("wheel {} {} 40\nwait 1\n", side.x, side.y);
  scroll_through(*visitor, "key shift+l", side, middle().x < 500 ? 12 : 2);
  go(*visitor, {to_top + "click rule.tlife\n" + to_top + "click rule.type", "text B0/S/3",
                "key escape\nkey shift+l\n" + to_top, "key ctrl+i"});
  scroll_through(*visitor, "key shift+g", middle(), middle().x < 500 ? 15 : 3);
  scroll_through(*visitor, "key ctrl+f", middle(), middle().x < 500 ? 48 : 9);
  go(*visitor, {"text zzz", "key escape"});
  const base::Point strip = visitor->rect("preset.pulsar").center();
  for (int turn = 0; turn < (middle().x < 500 ? 80 : 17); ++turn)
    go(*visitor, {fmt::format("wheel {} {} -{}", strip.x, strip.y, middle().x < 500 ? 2 : 10)});
  go(*visitor, {"key shift+p\nwait 0.4\nkey f1", "key escape\nkey v\nwait 0.4\nkey f1",
                "key escape\nkey shift+c\nwait 0.4\nkey enter\nwait 0.4\nkey f1"});
  expect_all_legible(
      {"pattern", "kind.", "named_rule.", "hero.", "about.", "help.", "key", "does.", "goto.", "guide.", "rule."});
}

TEST_P(Legible, TheLab) {
  const auto lab = arrive(Mode::desk, "display.reduced_motion = true");
  Visitor& visitor = *lab;
  visitor.play("key enter");
  EXPECT_TRUE(visitor.can("lesson")) << "the first hint points to it";
  const auto tap = [&](std::initializer_list<life::Cell> cells) {
    for (const life::Cell cell : cells) visitor.point("click", cell);
    go(visitor, {""});
  };
  go(visitor, {"wait 0.4", "key l", "key escape\nkey p", "key s", "key m", "key h"});
  for (const life::Cell cell : {life::Cell{0, 0}, {-3, -6}, {-4, -6}, {-3, -5}, {-1, -2}}) tap({cell});
  go(visitor, {"key space", "key space\nkey u\nwheel 200 200 -14", "key w\nkey 1\nkey j"});
  tap({{0, 0}});
  go(visitor, {"wait 0.5", "key escape\nkey escape\nkey c", "key r", "key shift+l\nclick rule.day-night\nkey l",
               "key shift+l\nclick rule.maze\nkey l", "key escape\nclick preset.beehive\nkey space\nwait 1", "key j"});
  tap({{8, 0}});
  go(visitor, {"click notice"});
  go(visitor, {"key escape\nkey escape\nkey 1"});
  for (int press = 0; press < 7; ++press) go(visitor, {"key -"});
  for (int press = 0; press < 8; ++press) go(visitor, {"key +\nkey +"});

  go(visitor, {"key k"});
  const std::vector<std::vector<life::Cell>> drawings{{{0, 0}},
                                                      {{0, -1}, {0, 0}, {0, 1}},
                                                      {{0, 0}, {0, 1}, {1, 0}, {1, 1}},
                                                      {{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
  for (const auto& drawing : drawings) {
    tap({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}});
    go(visitor, {"key shift+k"});
    for (const life::Cell cell : drawing) tap({cell});
    for (int step = 0; step < 12 && !visitor.can("lesson.next"); ++step) go(visitor, {"key n"});
    go(visitor, {"key shift+k"});
  }
  go(visitor, {"key c\nclick tool.draw"});
  tap({{0, 0}});
  go(visitor, {"key n", "key c"});
  for (life::Coord index = 0; index < 16; ++index) visitor.point("click", life::Cell{index % 4 - 2, index / 4 - 2});
  go(visitor, {"key h"});
  tap({{0, 0}});
  go(visitor, {"click tool.draw\nkey n\nkey n\nkey n\nkey n"});  // such a square dies of crowding

  go(visitor, {"key 1\nkey shift+l\nclick birth.3\nclick survival.2\nclick survival.3\nkey l", "key escape\nkey h"});
  tap({{-3, -6}});
  go(visitor, {"click tool.draw\nkey n", "key 1\nwait 1\nclick tool.move"});
  for (int pull = 0; pull < 4; ++pull) visitor.play("down 100 160\nmove 460 160\nwait 0.2\nup 460 160");
  go(visitor, {"", "key 1\nclick tool.draw"});
  for (int press = 0; press < 60 && visitor["focus"] != "board"; ++press) visitor.play("key tab");
  go(visitor, {"", "key escape"});

  go(visitor, {"key enter\nwait 0.5\nkey shift+l\ntext B2a/S2i\nkey enter\nkey l", "key escape\nkey c"});
  tap({{-1, 0}, {0, 0}, {1, 0}, {-1, 3}, {0, 3}, {1, 4}});
  go(visitor, {"key ctrl+a", "key h"});
  for (const life::Cell cell : {life::Cell{0, 0}, {0, 3}, {-1, 1}, {1, 3}}) tap({cell});
  go(visitor, {"key shift+l\ntext B2/S34H\nkey enter\nkey l", "key escape\nkey shift+l\ntext tlife\nkey enter\nkey l",
               "key escape\nkey d\nkey 1"});

  for (const auto& [rule, cells] : std::vector<std::array<std::string, 2>>{{"WireWorld", "CA$.A"},
                                                                           {"WireWorld", "C"},
                                                                           {"/2/6", "C"},
                                                                           {"LifeHistory", "AF$2A"},
                                                                           {"B03/S23", "3o"},
                                                                           {"B0/S", "o"},
                                                                           {"R2,C0,M1,S4..9,B3..4,NM", "o"},
                                                                           {"Langtons-Ant", "B"},
                                                                           {"Epidemic:T9,9", "AB"},
                                                                           {"ForestFire:T9,9", "3C"}}) {
    go(visitor,
       {fmt::format("key c\npaste #CXRLE Pos=0,0\\nx = 0, y = 0, rule = {}\\n{}!\nwait 1", rule, cells), "key h"});
    for (const life::Cell cell : {life::Cell{0, 0}, {1, 0}, {2, 0}, {1, 1}}) tap({cell});
    go(visitor, {"key d\nkey l", "key escape"});
  }
  go(visitor, {"key 1"});
  go(*arrive(Mode::desk, ""), {"key enter\nwait 1\npaste x = 1, y = 1, rule = WireWorld A!\nkey h\nwait 1"});

  go(visitor, {"paste 3o$3o$3o!\nkey ctrl+z\nkey ctrl+z", "paste 3o", "paste x=1,rule=B3/S23/G4",
               "key escape\nkey 4\nkey g\ntext 1103\nkey enter\nwait 1", "key 1\nkey b\nkey r\nkey shift+b",
               "key escape\nkey ctrl+o", "key ctrl+s"});
  go(visitor, {"text " + folder.write("a.rle", "") + "\nkey enter"});
  go(*arrive(Mode::kiosk, "kiosk.hide = ['preset', 'lesson']" + beehive_tour),
     {"click play\nwait 0.6\nclick clear\nclick lab\nwait 1", "click tool.stamp", "click tool.select\nclick select_all",
      "click tool.draw\nclick clear"});
  expect_all_legible({"lesson.", "speed.", "rules.", "what_if.", "timeline.", "crop.", "overwrite.", "save.title",
                      "settled.", "hint.", "why.", "readout.cell"});
}

TEST_P(Legible, WithLargerTextAndTwoLanguages) {
  const auto visitor =
      arrive(Mode::kiosk,
             "display = {large_text = true, reduced_motion = true}\nshare.url = 'https://example.org/'\n"
             "[tour]\nsecond_language = 'es'\nscene_seconds = 2\n"
             "scene = [{show = 'invitation'}, {show = 'rules'}, {preset = 'gosper-glider-gun'}]");
  go(*visitor, {"wait 1.2",
                "wait 1.8",
                "wait 1.8",
                "key x\nwait 0.5",
                "key w",
                "key shift+a",
                "key escape\nkey enter\nkey shift+s",
                "key escape\nkey l\nwait 0.4",
                "key 3",
                "key ctrl+a",
                "key p",
                "key h",
                "key f2",
                "key shift+l",
                "key ctrl+f",
                "key escape\nkey shift+g",
                "key l",
                "key ctrl+i",
                "key escape\nkey k",
                "key shift+c\nwait 0.4"});
  for (const char* id : {"birth", "five-cells", "eat-the-stream", "or-gate", "adder"})
    go(*visitor, {fmt::format("click challenge.{}\nwait 0.4", id), "click hint", "click leave\nwait 0.4"});
  expect_all_legible({"access.text", "access.contrast", "share.title", "info.title"});
}

TEST_P(Legible, Play) {
  const auto visitor = arrive(Mode::kiosk, "tour.scene = [{show = 'rules', seconds = 4}]");
  for (int beat = 0; beat < 4; ++beat) go(*visitor, {"wait 0.75"});
  go(*visitor, {"key x\nwait 1", "key up", "key right\nkey f\nwait 1", "click clear", "click worlds", "click language",
                "key escape\nkey f1", "key escape\nkey enter\nkey shift+t"});
  go(*visitor, {"key escape\ntouch 1 down 200 100\nclick clear", "click call_off\ntouch 1 up 200 100"});
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds())
    go(*visitor, {fmt::format("click worlds\nclick world.{}\nclick clear\nclick worlds", world->id), "click things",
                  "key escape"});
  go(*visitor, {"key l\nkey shift+l\ntext B36/S23\nkey enter\nkey shift+p\nwait 0.5\nclick worlds"});
  expect_all_legible({"play.", "world.", "creature.", "things.creature", "three_rules.", "discovery.walks", "leave."});
}

TEST_P(Legible, ANameAndAMatch) {
  for (const char* text : {"false", "true"}) {
    const auto visitor =
        arrive(Mode::kiosk, fmt::format("share.url = 'https://example.org/'\ndisplay.large_text = {}", text));
    go(*visitor, {"key x\nwait 0.6\nkey t"});
    for (int press = 0; press < 16; ++press) go(*visitor, {"key tab"});
    go(*visitor, {"key n\nwait 0.4"});
    if ((*visitor)["name"]["standing"] == "letters") visitor->click("name.picture");
    go(*visitor, {"", "click name.letters\ntext a", "text 민", "click name.letters\nkey backspace\ntext .\nkey enter",
                  "click name.home", "key escape\nwait 5\nkey f1", "key escape",
                  "key escape\nkey escape\nkey v\nwait 0.4", "key 4", "key space"});
    for (int tap = 0; tap < 4; ++tap) go(*visitor, {"click 40 200"});
    go(*visitor, {"click match.stop"});
    if (text == std::string("false"))
      go(*visitor, {"click call_off\nwait 57\nclick 40 300\nwait 1.5", "key 1\nkey space"});
  }
  expect_all_legible({"name.type", "name.draw", "name.no", "name.space", "name.unsteered", "name.touch", "label.name.",
                      "things.", "share.name", "match.how", "match.rule", "match.you", "match.no_ink", "match.winner"});
}

TEST_P(Legible, TheChallenges) {
  const auto visitor = arrive(Mode::kiosk, "display.reduced_motion = true" + beehive_tour);
  Solver solver(*visitor);
  go(*visitor, {"key x\nwait 0.4\nkey shift+c\nwait 0.4"});
  for (const auto& challenge : exhibit::built_in_challenges()) {
    solver.open(challenge->id);
    go(*visitor, {"", "click hint", "wait 0.5\nclick hint", "wait 0.5\nclick hint"});
    solver.verdict_of();
    go(*visitor, {"", "click leave"});
  }
  solver.attempt("five-cells", {{1, 1}, {2, 1}, {3, 1}, {2, 2}, {2, 3}});
  go(*visitor, {"", "click record.ever", "click try\nwait 4", "key f1", "key escape"});
  solver.attempt("birth", {{0, 0}});
  go(*visitor, {""});
  expect_all_legible({"challenge.", "challenges.", "terminal.", "attempt.best_ever", "attempt.beat_it", "attempt.shown",
                      "flaw.wrong_mark"});
}

TEST_P(Legible, InventingARule) {
  for (const char* text : {"false", "true"}) {
    const auto visitor = arrive(Mode::desk, fmt::format("display.large_text = {}", text));
    go(*visitor, {"key enter\nwait 0.4\nkey q", "key escape\nkey shift+v", "key shift+i\nwait 0.4", "click rename",
                  "key escape\nkey f1", "key escape\nclick starter.epidemic\nclick compare", "click share.3.b",
                  "click percent.90\nclick done\nwait 0.5"});
    for (const char* part : {"state.1", "from.1", "counts.1", "counted.1", "to.2", "chance.2.a"})
      go(*visitor, {fmt::format("click {}", part), "click done"});
    go(*visitor, {"click starter.life"});
    for (int more = 0; more < 7; ++more) go(*visitor, {"click state.add\nclick done"});
  }
  expect_all_legible({"picker.", "rename.", "step_size.title", "invent.alike", "invent.done", "label.compare"});
}

TEST_P(Legible, TheKiosk) {
  const std::string settings =
      "display.reduced_motion = true\nkiosk = {pin = '1111', idle_seconds = 2, hours = "
      "'9:00-17:00'}\ntour.scene_seconds = 2\n";
  const auto watch_tour = [&](std::string_view scenes) {
    auto visitor = arrive(Mode::kiosk, settings + std::string(scenes));
    while (true) {
      go(*visitor, {"wait 0.8"});
      const Json scene = (*visitor)["scene"];
      if (scene["number"] == scene["of"]) return visitor;
      visitor->wait(1);
    }
  };
  watch_tour(base::assets::get("content/plain_tour.toml"));
  const auto visitor = watch_tour("");
  go(*visitor, {"key x\nwait 2.2", "key ctrl+shift+q\nwait 0.4", "text 1\nkey enter", "text 1111\nkey enter",
                "click reload", "click visits"});
  go(*visitor, {"key escape\nkey ctrl+shift+q\nwait 0.4"});
  for (int attempt = 0; attempt < 5; ++attempt) go(*visitor, {"text 1\nkey enter"});
  go(*arrive(Mode::kiosk, "tour.scene = [{preset = 'block'}]"), {"touch 0 down 9 9\nwait 3.5\ntouch 0 up 9 9"});
  expect_all_legible({"scene.", "still_there.", "staff.", "tour.prompt", "invitation."});
}

INSTANTIATE_TEST_SUITE_P(Languages, Legible,
                         testing::Combine(testing::Values("en", "es", "ko"),
                                          testing::Values(base::Size{480, 640}, base::Size{1920, 1080})),
                         [](const auto& both) {
                           return fmt::format("{}{}", std::get<0>(both.param), std::get<1>(both.param).width);
                         });

}  // namespace
}  // namespace vivarium::tests
