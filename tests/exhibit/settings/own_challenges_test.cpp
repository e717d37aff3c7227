// A curator's challenges.
#include <gmock/gmock.h>

#include "support/solver.h"

namespace vivarium::tests {
namespace {

constexpr std::string_view own_challenge = R"([[challenge]]
id = "boat"
title = { en = "Build a {boat}", es = "Haz un bote" }
task = "Add one cell, and keep it still."
board = """
.O.
O.O
.O."""
add = 1
goal = "leaves"
shape = "2o$obo$bo!"
solution = [[0, 0]]
)";

std::string own_challenge_with(std::string_view old, std::string_view instead) {
  std::string text(own_challenge);
  return text.replace(text.find(old), old.size(), instead);
}

TEST(OwnChallenges, AreListedAndPlayedLikeTheOthers) {
  const Folder folder;
  ModeVisitor visitor(exhibit::Mode::desk, folder, own_challenge);
  Solver solver(visitor);
  EXPECT_EQ(solver.attempt("boat", {{2, 2}}), "solved");
  EXPECT_TRUE(visitor.reads("Build a {boat}") && visitor.reads("MORE TO TRY · 1 OF 1"));
  const std::string path = folder.path("settings.toml");
  EXPECT_EQ(command({"check-config", path}).status, 0);
  const Json listed = command({"challenges", "--json", "--config", path, "--lang", "es"}).json().back();
  EXPECT_EQ((Json{listed["title"], listed["chapter"], listed["solution"]}), (Json{"Haz un bote", "more", {{0, 0}}}));

  folder.write("settings.toml", "");
  visitor.play("reload\nclick again");
  EXPECT_EQ(solver.verdict_of(), "solved") << "one that is under way outlasts a reload";
}

TEST(OwnChallenges, CheckConfigNamesWhatIsWrong) {
  const Folder folder;
  for (const auto& [old, instead, cause] : std::vector<std::array<std::string_view, 3>>{
           {"[[0, 0]]", "[[-1, 1]]", "is not solved by its solution"},
           {"2o$obo$bo!\"\nsolution = [[0, 0]]", "bo$obo$bo!\"\nsolution = [[-1, -1]]", "is solved by doing nothing"},
           {"[[0, 0]]", "[[1, 0]]", "only empty cells of the area"},
           {"[[0, 0]]", "[[0, 0], [2, 2]]", "more cells than"},
           {"[[0, 0]]", "[0, 0]", "a list of cells such as"},
           {"solution = [[0, 0]]", "", "solution is missing"},
           {"\"boat\"", "\"adder\"", "another challenge's"},
           {"\"boat\"", "\"my boat\"", "letters, digits and hyphens"},
           {"add = 1", "", "needs one of add, remove, piece and spots"},
           {"add = 1", "add = 1\ntarget = [0, 0, 1, 1]", "does not go with the goal"},
           {"add = 1", "add = 1\narea = [0, 0, 9999, 3]", "from -300 to 300"},
           {"\"leaves\"", "\"floats\"", "must be one of next, shape"},
           {"O.O", "O?O", "is not a pattern"},
           {"2o$obo$bo!", "x = 2, y = 1, rule = B36/S23\\n2o!", "Conway's rule"},
           {"task =", "hint =", "task is missing"}}) {
    SCOPED_TRACE(instead);
    const Outcome outcome = command({"check-config", folder.write("c.toml", own_challenge_with(old, instead))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr(std::string(cause)));
  }
}

}  // namespace
}  // namespace vivarium::tests
