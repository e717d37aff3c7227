// Replays each file in tests/journals. A `state` line there is followed by a comment with the fields that it expects.
#include <gmock/gmock.h>

#include "engine/formats/text.h"
#include "host/services/files.h"
#include "support/shell.h"

namespace vivarium::tests {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> journal_names() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(TESTS "/journals")) {
    if (entry.path().extension() == ".journal") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

// A field's name may be a path, such as "widgets/step/enabled".
void expect_fields(const nlohmann::json& state, std::string_view fields) {
  const auto expected = nlohmann::json::parse(fields);
  EXPECT_FALSE(expected.empty());
  for (const auto& [path, value] : expected.items()) {
    EXPECT_EQ(state.at(nlohmann::json::json_pointer("/" + path)), value) << path;
  }
}

class Journal : public testing::TestWithParam<std::string> {};

TEST_P(Journal, ReachesTheStatesThatItExpects) {
  fs::current_path(TESTS "/journals");
  const std::string path = GetParam() + ".journal";
  const Outcome outcome = command({"replay", path});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  ASSERT_NE(outcome.out, "");

  const std::string text = services::read_file(path);
  formats::Lines lines(text);
  formats::Lines states(outcome.out);
  while (auto line = lines.next()) {
    if (!formats::take(*line, "state")) continue;
    const testing::ScopedTrace trace(path.c_str(), lines.number(), *line);
    expect_fields(nlohmann::json::parse(states.next().value_or("")), line->substr(1));
  }
}

INSTANTIATE_TEST_SUITE_P(Replay, Journal, testing::ValuesIn(journal_names()),
                         [](const auto& name) { return name.param; });

TEST(Replay, StopsAtALineThatCannotBeCarriedOut) {
  const Folder folder;
  for (const auto& [line, cause] :
       std::vector<std::pair<std::string, std::string>>{{"jump 3", "no command \"jump\""},
                                                        {"click nothing", "no widget \"nothing\""},
                                                        {"key hyperspace", "no key"},
                                                        {"wait -1", "SECONDS"},
                                                        {"wait nan", "SECONDS"},
                                                        {"size 0 5", "W must"},
                                                        {"move 5", "Y is missing"},
                                                        {"clock 25:00", "HH:MM"},
                                                        {"state please", "unexpected"},
                                                        {"seed 4", "before all other lines"}}) {
    const Outcome outcome = command({"replay", folder.write("j", "# title\nkey enter\n" + line + "\nstate\n")});
    expect_refusal(outcome, 1, "line 3: ");
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
  }
}

TEST(Replay, ReadsAJournalAsPeopleTypeIt) {
  const Folder folder;
  EXPECT_EQ(
      command({"replay", folder.write("a", "\xef\xbb\xbf  KEY  Return \r\n\r\nClick\tSTART # go\r\nwait .5\r\nSTATE")})
          .json(),
      command({"replay", folder.write("b", "key enter\nclick start\nwait 0.5\nstate\n")}).json());
}

TEST(Replay, TheSeedDecidesTheSoup) {
  const Folder folder;
  const std::string journal = folder.write("j", "key enter\nkey r\nkey space\nwait 2\nstate");
  const auto population = [&](const char* seed) {
    return command({"replay", journal, "--seed", seed}).json()["population"];
  };
  EXPECT_EQ(population("5"), population("5"));
  EXPECT_NE(population("5"), population("6"));
}

TEST(Replay, ARecordingPlaysBackToTheSameState) {
  const Folder folder;
  const std::string journal =
      folder.write("j", "key enter\nkey r\ndown 300 200\nup 420 260\nkey space\nwait 1.5\nstate");
  const Outcome first = command({"replay", journal, "--seed", "9", "--size", "900x700", "--record", folder.path("r")});
  EXPECT_EQ(command({"replay", folder.path("r")}).json(), first.json());
}

TEST(Replay, AShotIsAPngOfTheWindowsSize) {
  const Folder folder;
  ASSERT_EQ(command({"replay", folder.write("j", "size 513 258\nshot " + folder.path("a b.png"))}).status, 0);
  const std::string png = folder.read("a b.png");
  EXPECT_EQ(png.substr(1, 3), "PNG");
  EXPECT_EQ(png.substr(16, 8), std::string("\0\0\2\1\0\0\1\2", 8));
}

}  // namespace
}  // namespace vivarium::tests
