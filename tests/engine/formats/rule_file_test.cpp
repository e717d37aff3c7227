// Rule files, sentences, and patterns with states, as the command line meets them.
#include <fmt/format.h>

#include "engine/formats/rules/rule_text.h"
#include "engine/formats/share_link.h"
#include "support/errors.h"
#include "support/families.h"
#include "support/property.h"
#include "support/shell.h"

namespace vivarium::tests {
namespace {

const std::string table_head = "@RULE Shift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";
// Every cell takes the state of the one to its left.
const std::string shift_rule = table_head + "var a={0,1,2}\nvar b={a}\nvar c={a}\na,b,c,b\n";
const std::string shifted_pattern = "x = 2, y = 1, rule = Shift\nAB!\n";

std::string run_for_three(const std::vector<std::string>& arguments) {
  std::vector<std::string> all{"run", "--gens", "3", "--output", "-"};
  all.insert(all.end(), arguments.begin(), arguments.end());
  const Outcome outcome = command(all);
  return outcome.status == 0 ? outcome.out.substr(0, outcome.out.find('!')) : outcome.err;
}

const std::string after_three = "#CXRLE Pos=3,0 Gen=3\nx = 2, y = 1, rule = Shift\nAB";

TEST(RuleFiles, AreFoundBesideThePatternInAFolderOrInThePatternItself) {
  const Folder folder;
  const Folder rules;
  const std::string pattern = folder.write("p.rle", shifted_pattern);
  EXPECT_THAT(run_for_three({pattern}), testing::HasSubstr("the rule \"Shift\" is not supported"));
  rules.write("SHIFT.rule", shift_rule);
  EXPECT_EQ(run_for_three({pattern, "--rules", rules.path()}), after_three);
  EXPECT_EQ(run_for_three({rules.write("p.rle", shifted_pattern)}), after_three);
  EXPECT_EQ(run_for_three({folder.write("after.rle", shifted_pattern + shift_rule)}), after_three);
  EXPECT_EQ(run_for_three({folder.write("before.rle", shift_rule + shifted_pattern)}), after_three);
  EXPECT_EQ(run_for_three({folder.write(
                "post.txt", "Try [code]\n" + shift_rule + "[/code] with\n[code]" + shifted_pattern + "[/code]")}),
            after_three);

  std::filesystem::create_directories(folder.path("vivarium/rules"));
  folder.write("vivarium/rules/Shift.rule", shift_rule);
  EXPECT_EQ(shell(fmt::format("XDG_CONFIG_HOME='{}' $V run '{}'", folder.path(), pattern)).status, 0);
}

TEST(RuleFiles, TheFolderOfTheFlagServesTheSettingsToo) {
  const Folder folder;
  const Folder rules;
  rules.write("Shift.rule", shift_rule);
  std::vector<std::string> words{
      "replay", folder.write("a.journal", "click play\nwait 0.6\nclick worlds\nclick world.ours\nstate"), "--config",
      folder.write("c.toml", "world = [{id = 'ours', name = 'Ours', rule = 'Shift'}]")};
  expect_refusal(command(words), 1, "Shift");
  words.insert(words.end(), {"--rules", rules.path()});
  EXPECT_EQ(command(words).json()["rule"], "Shift");
}

TEST(RuleFiles, ANameIsNeverAPath) {
  const Folder folder;
  std::filesystem::create_directory(folder.path("inner"));
  folder.write("Shift.rule", shift_rule);
  for (const std::string& name : {std::string("../Shift"), folder.path("Shift"), folder.path("Shift.rule")}) {
    const std::string pattern = folder.write("inner/p.rle", fmt::format("x = 2, y = 1, rule = {}\nAB!", name));
    expect_refusal(command({"run", pattern}), 1, "is not supported");
  }
}

TEST(RuleFiles, ReadAlikeHoweverTheyAreSaved) {
  const life::Rule clean = formats::parse_rule_file(shift_rule, "clean");
  const life::Rule untidy = formats::parse_rule_file(
      "\xef\xbb\xbfMy rule\r\n@rule Shift\r\n\r\nAbout it\r\n@table\r\n N_States : 3 # three\r\nNeighbourhood: "
      "ONEDIMENSIONAL\r\n"
      "VAR a = { 0, 1 ,2 }\r\nvar b = a\r\n a\tb {0,1,2}  b\r\n@ICONS\r\nxyz",
      "untidy");
  for (life::State index = 0; index < 27; ++index) {
    const std::array row{static_cast<life::State>(index % 3), static_cast<life::State>(index / 3 % 3),
                         static_cast<life::State>(index / 9)};
    EXPECT_EQ(clean.next(&row[1], 0), row[0]);
    EXPECT_EQ(untidy.next(&row[1], 0), row[0]);
  }
}

TEST(RuleFiles, AFaultGetsItsLineAndCause) {
  const std::string tree = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
  const std::string sentences = "@RULE S\n@SENTENCES\nstates: empty, tree, fire\n";
  std::string explosive = "@RULE E\n@TABLE\nn_states:9\nneighborhood:Moore\nsymmetries:permute\n";
  for (int line = 0; line < 30; ++line) explosive += "0,1,2,3,4,5,6,7,8,0\n";
  for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {table_head + "0,1,2", 6, "needs 4 values, and has 3"},
           {table_head + "0,1,3,0", 6, "from 0 to 2"},
           {table_head + "\n0,1,x,0", 7, "\"x\" is neither"},
           {table_head + "var a={0,1}\n0,1,2,a", 7, "among the inputs"},
           {table_head + "symmetries:rotate4\n0,1,2,0", 7, "cannot be turned"},
           {"@RULE A\n@TABLE\nn_states:257", 3, "from 2 to 256"},
           {"@RULE A\n@TABLE\nneighborhood:Margolus", 3, "is none of Moore"},
           {"@RULE A\n@TABLE\n0,1,2,0", 3, "n_states"},
           {"@RULE ../a", 1, "cannot be a rule's name"},
           {"@RULE A\n@COLORS\n1 2 3 4", 3, "@TABLE"},
           {explosive, 30, "more than 1000000 transitions"},
           {tree + "1 0 2", 6, "from 0 to 1"},
           {tree + "1 0 1\n2 0 1", 7, "from 0 to 0"},
           {tree + "1 0 1", 6, "1 of its 2 nodes"},
           {sentences + "A tre becomes fire", 4, "\"tre\" is none of empty, tree, fire"},
           {sentences + "A tree next to 9 fires becomes fire", 4, "from 0 to 8"},
           {sentences + "A tree next to 1 or 3 fires becomes fire", 4, "not one range"},
           {sentences + "A tree becomes fire, with a chance of 0.55", 4, "from 0% to 100%"},
           {sentences + "A tree next to 1, 2 or 4 fires becomes fire", 4, "not one range"},
           {sentences + "A tree next to more than 8 fires becomes fire", 4, "not one range"},
           {sentences + "A tree turns into fire", 4, "is not a sentence"},
           {sentences + "A tree becomes fire with 55% chance", 4, "is none of"},
           {sentences + "A tree not next to a fire becomes fire", 4, "\"tree not\" is none of"},
           {sentences + "Fire becomes empty after 5 days", 4, "is none of"},
           {sentences + "Fire becomes empty\n@TABLE", 5, "has no meaning here"},
           {sentences + "states: empty, tree", 4, "one list of their states"},
           {"@RULE S\n@SENTENCES\nstates: tree, fire, empty", 3, "the empty one first"},
           {"@RULE S\n@SENTENCES\ntree becomes fire", 3, "one list of their states"}}) {
    const std::string error = error_from([text = text] { formats::parse_rule_file(text, "f.rule"); });
    EXPECT_THAT(error, testing::AllOf(testing::HasSubstr(fmt::format("line {}:", line)), testing::HasSubstr(cause)))
        << text.substr(0, 200);
  }
}

TEST(Sentences, TakeCountsAndChancesInPlainWords) {
  for (const auto& [words, least, most] : std::vector<std::tuple<std::string, int, int>>{{"1 or more fires", 1, 8},
                                                                                         {"a fire", 1, 8},
                                                                                         {"no fire", 0, 0},
                                                                                         {"exactly 2 fire cells", 2, 2},
                                                                                         {"2 or 3 Fires", 2, 3},
                                                                                         {"2 to 5 fires", 2, 5},
                                                                                         {"at least 3 fires", 3, 8},
                                                                                         {"at most 3 fires", 0, 3},
                                                                                         {"two fires", 2, 2},
                                                                                         {"fire", 1, 8},
                                                                                         {"more than 2 fires", 3, 8},
                                                                                         {"fewer than two fires", 0, 1},
                                                                                         {"3 or fewer fires", 0, 3}}) {
    const life::Rule rule = formats::parse_rule_text(fmt::format("states: empty, tree, fire. A tree next to {} becomes "
                                                                 "fire, with a chance of 0,5 %. Fire becomes empty.",
                                                                 words))
                                .rule;
    const life::Clause clause = rule.traits().clauses.at(0);
    EXPECT_EQ(std::tuple(clause.from, clause.to, clause.counted, clause.least, clause.most, clause.chance),
              std::tuple(1, 2, 2, least, most, 0.005))
        << words;
    EXPECT_EQ(rule.traits().clauses.at(1).to, 0);
  }
}

TEST(Sentences, MayBeTypedAsPeopleTypeThem) {
  const life::Rule rule = formats::parse_rule_file(
      "@RULE S\n@SENTENCES\nStates: empty, sheep and wolf\n1. Sheep next to wolves become wolves, with a 55% chance.\n"
      "@COLORS\nWolf 1 2 3\n@SENTENCES\n• A\u00a0wolf becomes empty",
      "f.rule");
  const auto& clauses = rule.traits().clauses;
  ASSERT_EQ(clauses.size(), 2);
  EXPECT_EQ(std::tuple(clauses[0].from, clauses[0].to, clauses[0].counted, clauses[0].chance),
            std::tuple(1, 2, 2, 0.55));
  EXPECT_EQ(std::tuple(clauses[1].from, clauses[1].to), std::tuple(2, 0));
  EXPECT_EQ(rule.traits().states[2].color, 0x010203);
  EXPECT_EQ(formats::parse_rule_file(rule.traits().definition, "f.rule"), rule);
}

TEST(States, ComeBackWithTheirRuleFromEveryFormatThatKeepsThemAndFromALink) {
  for_all(30, [] {
    const life::Rule rule = (*rc::gen::element(&any_generations_rule, &any_history_rule, &any_wide_rule,
                                               &any_transition_table, &any_sentence_rule))()
                                .rule;
    const formats::Description about{.rule = rule, .generation = 7};
    const auto cells =
        make_universe(life::open_plane, rule, any_cells(rule, {between(-50, 50), -3, between(1, 90), between(1, 20)}));
    std::vector<std::string> texts{formats::share_link("https://example.org/", about, *cells)};
    for (const formats::Format format : {formats::Format::rle, formats::Format::macrocell})
      write_pattern([&text = texts.emplace_back()](std::string_view piece) { text += piece; }, format, about, *cells);
    for (const std::string& text : texts) {
      const formats::PatternFile again = formats::parse_pattern(text);
      RC_ASSERT(again.about == about && again.warnings.empty());
      RC_ASSERT(again.cells.difference(cells->tree()) == 0);
    }
  });
}

TEST(States, AreCountedInJsonAndCsv) {
  const Folder folder;
  const std::string post = folder.write("post.rle", "x = 6, y = 1, rule = LifeHistory\nA2BC2F!");
  const nlohmann::json result = command({"run", post, "--json"}).json();
  EXPECT_EQ(result["population"], 2);
  EXPECT_EQ(result["states"], 7);
  EXPECT_EQ(result["populations"], nlohmann::json({0, 1, 2, 1, 0, 0, 2}));
  EXPECT_EQ(
      command({"run", folder.write("w.rle", "x = 3, y = 1, rule = WireWorld\nBAC!"), "--gens", "1", "--csv", "-"}).out,
      "generation,population,state 1: head,state 2: tail,state 3: wire\n0,3,1,1,1\n1,3,1,1,1\n");
  EXPECT_THAT(command({"run", post, "--rule", "Life", "--output", "-"}).out, testing::EndsWith("o2bo!\n"));
  EXPECT_THAT(command({"run", post, "--output", folder.path("post.cells")}).err,
              testing::HasSubstr("only the live cells"));
  EXPECT_THAT(folder.read("post.cells"), testing::EndsWith("O..O\n"));
  expect_refusal(command({"run", folder.write("high.rle", "x = 1, y = 1, rule = /2/3\nC!")}), 1, "has no state 3");
}

TEST(Chance, ASavedRunGoesOnAsIfItHadNotStopped) {
  const Folder folder;
  const auto forest = [](const std::string& seed, const std::string& generations, const std::string& output) {
    return command({"run", "--random", "0.6", "--grid", "40x30", "--rule", "Forest fire", "--seed", seed, "--gens",
                    generations, "--output", output});
  };
  forest("5", "13", folder.path("part.mc"));
  EXPECT_EQ(command({"run", folder.path("part.mc"), "--gens", "17", "--output", "-"}).out, forest("5", "30", "-").out);
  EXPECT_NE(command({"run", folder.path("part.mc"), "--gens", "17", "--seed", "6", "--json"}).json()["populations"],
            command({"run", folder.path("part.mc"), "--gens", "17", "--json"}).json()["populations"]);
  expect_refusal(command({"run", "--preset", "glider", "--rule", "Epidemic", "--gens", "1"}), 2, "needs --grid");
  expect_refusal(command({"identify", folder.path("part.mc")}), 1, "has chance");
}

TEST(States, IdentifyFindsPeriodsAndSpeedsUnderAnyRule) {
  const Folder folder;
  for (const auto& [rule, cells, answer] :
       std::vector<std::array<std::string, 3>>{{"/2/3", "BA$BA", "spaceship of period 1, moving by 1, 0"},
                                               {"WireWorld", ".BA$C2.C$.2C", "oscillator of period 6"},
                                               {"WireWorld", "BA3C", "settles at generation 5 with 5 cells, period 1"},
                                               {"/2/5", "A", "vanishes at generation 4"},
                                               {"LifeHistory", ".A$2.A$3A5B", "spaceship of period 4, moving by 1, 1"},
                                               {"B3/S23:T0,9", "3o", "oscillator of period 2"}}) {
    EXPECT_THAT(
        command({"identify", folder.write("p.rle", fmt::format("x = 0, y = 0, rule = {}\n{}!", rule, cells))}).out,
        testing::StartsWith(answer + "\n"))
        << rule;
  }
}

TEST(RuleFiles, ANameThatIsCutAtASpaceReadsBackTheSame) {
  const std::string name = std::string(39, 'a') + " b";
  const life::Rule rule = formats::parse_rule_file(
      "@RULE Long\n@TITLE " + name + "\n@NAMES\n1 " + name + "\n@SENTENCES\nstates: empty, on\non becomes empty", "");
  EXPECT_EQ(rule.short_name(), std::string(39, 'a'));
  EXPECT_EQ(formats::parse_rule_file(rule.traits().definition, ""), rule);
}

}  // namespace
}  // namespace vivarium::tests
