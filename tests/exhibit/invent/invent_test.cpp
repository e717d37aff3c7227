// Invent a rule, through its screen.
#include <gmock/gmock.h>

#include "exhibit/app/links.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

class Inventor : public Visitor {
 public:
  explicit Inventor(const services::ExhibitOptions& options = {},
                    const std::function<void(exhibit::Options&)>& change = {})
      : Visitor({1280, 720}, 1, options, change) {
    play("key enter\nwait 0.5\nclick more\nclick invent\nwait 0.4");
  }

  Json side(std::size_t index, const char* field) const { return (*this)["invent"]["sides"].at(index).at(field); }
  std::string rule(std::size_t index = 0) const { return side(index, "rule"); }
  void run_to_the_end() {
    if (!state()["widgets"]["hurry"]["selected"].get<bool>()) click("hurry");
    for (int second = 0; second < 20 && (*this)["running"] == true; ++second) wait(1);
  }
};

TEST(Invent, ARuleIsWrittenFromNothingByTappingAndRunsMeanwhile) {
  Inventor pupil;
  pupil.play(
      "click starter.nothing\nclick state.1\nclick name.grass\nclick done\nclick state.add\nclick rename\ntext "
      "Rabbit\nkey enter\nclick done");
  pupil.play("click share.2\nclick spot\nclick done\nclick share.1\nclick percent.100\nclick done\nclick sentence.add");
  pupil.play("click chance.1\nclick percent.100\nclick done\nwait 0.55");
  EXPECT_EQ(pupil.rule(),
            "states: empty, grass, rabbit; start: 100% grass, rabbit in the middle; grass next to 1 to 8 rabbit "
            "becomes rabbit");
  EXPECT_EQ(pupil["generation"], 5);
  EXPECT_EQ(pupil.side(0, "populations"), Json({0, 6400 - 13 * 13, 13 * 13}));
  pupil.play("click counts.1\nclick least.3\nclick most.2\nclick done");
  EXPECT_THAT(pupil.rule(), testing::HasSubstr("next to 2 to 2"));
  pupil.play("click state.2\nclick remove");
  EXPECT_EQ(pupil["invent"]["states"], Json({"empty", "grass"}));
  pupil.key("ctrl+z");
  EXPECT_THAT(pupil.rule(), testing::HasSubstr("2 to 2 rabbit"));
  for (int more = 0; more < 6; ++more) pupil.play("click state.add\nclick done");
  EXPECT_EQ(pupil["states"], 9);
  EXPECT_FALSE(pupil["widgets"].contains("state.add"));
}

TEST(Invent, WhatIsTriedAndPutBackLeavesNoTrace) {
  Inventor pupil;
  for (const char* starter : {"starter.forest-fire", "starter.epidemic"}) {
    pupil.click(starter);
    const std::string first = pupil.rule();
    pupil.play("click share.3\nclick percent.100\nclick percent.50\nclick percent.0\nclick done");
    EXPECT_EQ(pupil.rule(), first);
  }
  pupil.play("click compare\nclick chance.1.b\nclick percent.5\nclick done\nwait 1");
  const Json sides = pupil["invent"]["sides"];
  pupil.play("click state.3\nclick color.white\nclick rename\ntext Sick\nkey enter");
  EXPECT_THAT(pupil["notice"].get<std::string>(), testing::HasSubstr("already"));
  EXPECT_EQ(pupil["invent"]["sides"], sides) << "a color does not cost the run";
  pupil.play("key escape\nkey escape\nkey escape\nclick compare\nclick compare\nkey ctrl+z\nkey ctrl+y");
  EXPECT_EQ(pupil.side(1, "rule"), sides[1]["rule"]);
}

TEST(Invent, TheKeyboardKeepsItsPlaceAndADoubleTapOnDoneDoesNoMore) {
  Inventor pupil;
  for (int press = 0; press < 30 && pupil["focus"] != "to.2"; ++press) pupil.key("tab");
  pupil.key("enter");
  EXPECT_EQ(pupil["focus"], "pick.3");
  pupil.play("key shift+tab\nkey shift+tab\nkey enter");
  EXPECT_EQ(pupil["focus"], "to.2");
  EXPECT_THAT(pupil.rule(), testing::EndsWith("fire becomes tree"));
  pupil.play("click chance.1\nwait 1\nclick done\nwait 0.15\nclick invent.play");
  EXPECT_EQ(pupil["screen"], "invent");
}

TEST(Invent, ItsLifeIsConways) {
  Inventor pupil;
  pupil.click("starter.life");
  const exhibit::Board start = pupil.presenter().exhibit().cells_on_screen().board();
  pupil.wait(2.05);
  EXPECT_EQ(pupil.cells(), cells_of(start.under({}).advanced(20).cells()));
}

TEST(Invent, ASentenceThatCanNeverApplySaysWhy) {
  Inventor pupil;
  EXPECT_EQ(pupil.side(0, "doubts"), Json({nullptr, nullptr}));
  pupil.play("click sentence.add");
  EXPECT_EQ(pupil.side(0, "doubts")[2], "overruled");
  pupil.play("click from.3\nclick sentence.up");
  EXPECT_EQ(pupil.side(0, "doubts"), Json({nullptr, nullptr, nullptr}));
  pupil.play("click starter.forest-fire\nclick to.2\nclick pick.2");
  EXPECT_EQ(pupil.side(0, "doubts")[1], "no_change");
  pupil.play("click share.2\nclick spot\nclick done\nclick from.1\nclick done");
  EXPECT_EQ(pupil.side(0, "doubts"), Json({"never_there", "never_there"}));
  EXPECT_TRUE(pupil.reads("no cell starts as Fire"));
}

TEST(Invent, TwoVersionsHaveTheSameStartAndLuckAndTheirNumbersAreSaved) {
  const Folder folder;
  Inventor pupil({}, [&](exhibit::Options& start) { start.host.files.first_folder = folder.path(""); });
  pupil.play("click compare\nwait 2");
  EXPECT_EQ(pupil.side(0, "populations"), pupil.side(1, "populations"));
  pupil.play("click chance.1.b\nclick percent.15\nclick done");
  EXPECT_EQ(pupil.side(0, "populations"), pupil.side(1, "populations"));
  pupil.run_to_the_end();
  const Json first = pupil["invent"];
  EXPECT_LT(pupil.side(0, "populations")[1], 1000);
  EXPECT_GT(pupil.side(1, "populations")[1], 5000);
  pupil.play("click numbers\nwait 0.1");
  const std::string table = folder.read("forest-fire-1.csv");
  EXPECT_THAT(table, testing::StartsWith("generation,A tree,A fire,A ash,B tree,B fire,B ash\n0,"));
  EXPECT_EQ(std::ranges::count(table, '\n'), pupil["generation"].get<int>() + 2);
  EXPECT_THAT(table, testing::EndsWith(fmt::format(",0,{}\n", pupil.side(1, "populations")[3].dump())));
  pupil.click("restart");
  pupil.run_to_the_end();
  EXPECT_EQ(pupil["invent"], first);
  pupil.click("reseed");
  pupil.run_to_the_end();
  EXPECT_NE(pupil.side(0, "populations"), first["sides"][0]["populations"]);
}

TEST(Invent, TheEpidemicOfTheTeachersGuideDiesOutOnlyWhenMostAreImmune) {
  Inventor pupil;
  pupil.play(
      "click starter.epidemic\nclick compare\nclick share.3.a\nclick percent.20\nclick side.b\nclick percent.60\nclick "
      "done");
  pupil.run_to_the_end();
  EXPECT_GT(pupil.side(0, "populations")[4], 4000);
  EXPECT_LT(pupil.side(1, "populations")[4], 300);
}

TEST(Invent, AnyNameReadsBackAsItWas) {
  const std::array names{"becomes", "next to", "and",   "a",    "the cell", "Árbol", "나무",      "=1+1", "@RULE x",
                         "empty",   "state2",  "fires", "fire", "FIRE",     "no",    "with a 5%", "1.",   "x: y"};
  life::Random random(2);
  for (int round = 0; round < 60; ++round) {
    exhibit::Draft draft = exhibit::starter("epidemic", exhibit::english());
    draft.title = names.at(random() % names.size());
    for (life::StateInfo& state : std::span(draft.states).subspan(1)) state.name = names.at(random() % names.size());
    draft.clauses.front().chance = static_cast<double>(random() % 1000) / 1024;
    const exhibit::Link link{{"cells", exhibit::link_to({draft}, "").substr(std::strlen("#screen=invent&cells="))}};
    const exhibit::Draft read = exhibit::draft_of(exhibit::pattern_in(link, {})->about.rule).value();
    EXPECT_EQ(read.title, draft.title);
    EXPECT_EQ(read.states, draft.states);
    EXPECT_EQ(exhibit::numbers_of(read), exhibit::numbers_of(draft));
  }
}

TEST(Invent, ARuleIsKeptAndSentWithItsNameAndBothVersions) {
  const Folder folder;
  const services::ExhibitOptions options{.state = folder.path("state")};
  Inventor pupil(options);
  pupil.play(
      "click rename\ntext 산불, #2\nkey enter\nclick compare\nclick chance.1.b\nclick percent.25\nclick done\n"
      "wait 0.4\nclick share");
  const Json made = pupil["invent"];
  EXPECT_EQ(made["title"], "산불 2");
  const std::string link = pupil["share"]["link"];
  pupil.presenter().finish();
  const auto expect_it = [&](const Visitor& visitor) {
    EXPECT_EQ(visitor["invent"]["title"], made["title"]);
    for (const std::size_t side : {0U, 1U})
      EXPECT_EQ(visitor["invent"]["sides"][side]["rule"], made["sides"][side]["rule"]);
  };
  Visitor later({1280, 720}, 2, options);
  later.play("click drawings\nwait 0.3");
  EXPECT_FALSE(later["widgets"].contains("drawing.2"));
  later.play("click drawing.1\nwait 0.1");
  expect_it(later);

  const auto part = [&](std::string_view name) {
    const std::string rest = link.substr(link.find(name) + name.size() + 1);
    return rest.substr(0, rest.find('&'));
  };
  Visitor classmate({1280, 720});
  const auto follow = [&](const std::string& versus) {
    classmate.presenter().request(exhibit::command::follow(
        {{"screen", "invent"}, {"versus", versus}, {"cells", part("cells")}}, exhibit::Arrival::afresh));
  };
  follow("1_2");
  EXPECT_THAT(classmate["notice"].get<std::string>(), testing::HasSubstr("damaged"));
  follow(part("versus"));
  expect_it(classmate);
  LabVisitor at_home({1280, 720});
  at_home.play("paste https://example.org/" + link);
  expect_it(at_home);

  const std::string mail = folder.write("mail.txt", "Look at mine:\r\nhttps://example.org/" + link + "\r\nSee you!");
  expect_it(Visitor({1280, 720}, 1, {.file = mail}));
  for (const std::string& way : {"drop " + mail, "paste Mine is at " + link, "key s\npaste Mine is at " + link}) {
    SCOPED_TRACE(way);
    LabVisitor reader({1280, 720});
    const life::Pattern before = reader.cells();
    reader.play(way + "\nwait 0.5");
    expect_it(reader);
    reader.play("key escape\nwait 0.5");
    EXPECT_EQ(reader.cells(), before);
  }

  later.play("click rename\ntext Another\nkey enter\nkey shift+d\nwait 0.3\nclick older.1\nclick drawing.1\nwait 0.1");
  expect_it(later);
}

TEST(Invent, ARuleCanBePlayedAndACuratorCanMakeAWorldAndAChallengeOfIt) {
  Inventor pupil;
  pupil.play("click share");
  const std::string link = pupil["share"]["link"];
  pupil.play("key escape\nclick invent.play\nwait 0.6\nclick 600 300\nwait 3");
  EXPECT_EQ((Json{pupil["screen"], pupil["rule"]}), (Json{"play", "Own-Forest-fire"}));
  EXPECT_GT(pupil.presenter().exhibit().play().board().cells().populations().at(3), 50) << "a tap lights it";

  const Folder folder;
  const std::string settings = fmt::format(R"(
    world = [{{id = "ours", name = "Ours", rule = "{0}"}}]
    [[challenge]]
    id = "ours"
    title = "Ours"
    task = "Save the last tree."
    rule = "{0}"
    board = "3BA$3BA$3BA!"
    remove = 3
    state = "fire"
    goal = "spares"
    watch = "fire"
    target = [3, 0, 1, 3]
    solution = [[2, 0], [2, 1], [2, 2]])",
                                           link);
  ModeVisitor visitor(exhibit::Mode::desk, folder, settings);
  EXPECT_THAT(command({"check-config", folder.path("settings.toml")}).out, testing::HasSubstr("no faults"));
  visitor.play("click play\nclick worlds\nclick world.ours\nwait 0.3");
  EXPECT_GT(visitor["population"], 1000);
  Solver solver(visitor);
  solver.open("ours");
  EXPECT_EQ(solver.verdict_of(), "failed");
  visitor.click("hint");
  EXPECT_EQ(solver.verdict_of(), "solved");
}

TEST(Invent, AKioskForgetsItAndCanHideIt) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "kiosk = {idle_seconds = 2, prompt_seconds = 1}" + beehive_tour);
  const std::string way = "key x\nwait 0.6\nkey l\nkey shift+i\n";
  visitor.play(way + "click rename\ntext Ada\nkey enter\nwait 4\n" + way);
  EXPECT_EQ(visitor["invent"]["title"], "Forest fire");
  ModeVisitor hidden(exhibit::Mode::kiosk, folder, "kiosk.hide = ['invent']" + beehive_tour);
  hidden.play(way);
  EXPECT_EQ(hidden["screen"], "lab");
}

}  // namespace
}  // namespace vivarium::tests
