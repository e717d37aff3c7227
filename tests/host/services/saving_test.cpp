// Saving from the lab, opening from its browser, and the autosave.
#include <gmock/gmock.h>

#include "support/shell.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

void save_as(Visitor& visitor, const std::string& path) { visitor.play("key ctrl+s\ntext " + path + "\nkey enter"); }

TEST(Saving, AsksBeforeOverwriting) {
  const Folder folder;
  LabVisitor visitor;
  save_as(visitor, folder.write("mine.rle", "precious"));
  EXPECT_EQ(visitor["sheet"], "overwrite");
  visitor.click("cancel");
  EXPECT_EQ(folder.read("mine.rle"), "precious");
  visitor.play("click submit\nclick overwrite");
  EXPECT_THAT(folder.read("mine.rle"), HasSubstr("#N Pulsar\n#O John Conway\nx = 13, y = 13, rule = B3/S23:P96,54"));
  EXPECT_EQ(visitor["sheet"], nullptr);
  visitor.key("ctrl+s");
  EXPECT_EQ(visitor["typed"], "mine.rle");
}

TEST(Saving, AFailureIsToldAndTheSheetStaysOpen) {
  const Folder folder;
  LabVisitor visitor;
  save_as(visitor, folder.path("no such folder/a.rle"));
  EXPECT_TRUE(visitor.reads("Could not save"));
  visitor.play("key ctrl+a\ntext " + folder.path("a.png") + "\nkey enter");
  EXPECT_THAT(visitor["notice"].get<std::string>(), HasSubstr("must end in"));
  EXPECT_EQ(visitor["sheet"], "save");
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(Saving, ThroughADanglingLinkKeepsTheLink) {
  const Folder folder;
  fs::create_symlink("second.rle", folder.path("first.rle"));
  fs::create_symlink("real.rle", folder.path("second.rle"));
  EXPECT_EQ(command({"run", "--preset", "block", "--output", folder.path("first.rle")}).status, 0);
  EXPECT_TRUE(fs::is_symlink(folder.path("first.rle")) && fs::is_symlink(folder.path("second.rle")));
  EXPECT_THAT(folder.read("real.rle"), HasSubstr("2o$2o!"));
}

TEST(Saving, OffersTheLastNameOnlyForTheSameDrawingInAFormatThatHoldsIt) {
  const Folder folder;
  LabVisitor visitor;
  const std::string open = "drop " + folder.write("mine.cells", "OOO") + "\nwait 1\n";
  for (const auto& [steps, name] : {std::pair{"click 300 300", "mine.cells"},
                                    {"key c\nclick 300 300", "pattern.rle"},
                                    {"key shift+l\nclick rule.highlife\nkey escape", "pattern.rle"}}) {
    visitor.play(open + steps + "\nkey ctrl+s");
    EXPECT_EQ(visitor["typed"], name) << steps;
  }
}

TEST(FileBrowser, OpensWhatWasSaved) {
  const Folder folder;
  folder.write("Inner/notes.pdf", "");
  LabVisitor visitor;
  visitor.play("key 6\nkey n\nkey n");
  const life::Pattern cells = visitor.cells();
  save_as(visitor, folder.path("Inner/Two {steps}.mc.gz"));
  visitor.play("key 1\nkey ctrl+o\ntext " + folder.path() + "\nkey enter\nclick file.inner");
  EXPECT_FALSE(visitor["widgets"].contains("file.notes.pdf"));
  visitor.play("text two\nkey enter");
  EXPECT_TRUE(visitor.cells() == cells);
  EXPECT_EQ(visitor["generation"], 2);
}

class Autosave : public testing::Test {
 protected:
  Json visit(const std::string& journal) const {
    return command({"replay", scripts.write("j", "key enter\n" + journal + "\nstate"), "--state", state.path()}).json();
  }

  std::vector<fs::path> files() const { return {fs::directory_iterator(state.path("drawings")), {}}; }

  Folder scripts;
  Folder state;
};

TEST_F(Autosave, OffersTheLastPatternAsACard) {
  EXPECT_FALSE(visit("key 3\nkey n")["widgets"].contains("preset.recovered"));
  EXPECT_FALSE(fs::exists(state.path("drawings")));

  visit("key t\nclick 300 300\nkey 2");  // loading something else does not lose it
  EXPECT_EQ(files().size(), 1U);
  EXPECT_EQ(visit("")["population"], 48);
  const Json back = visit("click preset.recovered");
  EXPECT_EQ(back["population"], 49);
  EXPECT_EQ(back["edges"], "wrap");
}

TEST_F(Autosave, UsesMacrocellForWhatIsLarge) {
  visit("paste x = 0, y = 0\\n1000000000000o!");
  EXPECT_EQ(files().at(0).extension(), ".mc");
  EXPECT_EQ(visit("key 0")["population"], 1'000'000'000'000);
}

TEST_F(Autosave, KeepsADrawingAsItWasBeforeItRan) {
  visit("key c\nclick 300 300\nclick 500 300\nkey space\nwait 1");
  EXPECT_EQ(visit("key 0")["population"], 2);
}

TEST_F(Autosave, AFailureIsToldOnScreen) {
  state.write("drawings", "a file is in the way");
  EXPECT_THAT(visit("click 300 300")["notice"].get<std::string>(), HasSubstr("Not a directory"));
}

TEST_F(Autosave, AFullDiskCostsNothingThatWasSaved) {
  visit("paste 7o!");
  const std::string journal = scripts.write(
      "j", "key enter\nkey r\nkey ctrl+s\ntext " + scripts.write("mine.rle", "precious") + "\nkey enter\nkey y\nstate");
  const Outcome outcome =
      shell("(trap '' XFSZ; ulimit -f 1; $V replay " + journal + " --state " + state.path() + " 2>&1) | cat");
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("mine.rle: cannot write: File too large"), HasSubstr("a drawing is not kept")));
  EXPECT_EQ(scripts.read("mine.rle"), "precious");
  EXPECT_EQ(visit("key 0")["population"], 7);
  EXPECT_THAT(scripts.names(), ElementsAre("j", "mine.rle"));
}

// Without the trap, the limit on a file's size kills the program in the middle of its write.
TEST_F(Autosave, AKillInTheMiddleLeavesTheLastOneWholeAndIsTidiedUp) {
  visit("paste 7o!");
  const Outcome killed = shell("ulimit -c 0; ulimit -f 1; $V replay " + scripts.write("j", "key enter\nkey r") +
                               " --state " + state.path());
  EXPECT_NE(killed.status, 0);
  EXPECT_EQ(std::ranges::count(files(), ".tmp", &fs::path::extension), 1);
  EXPECT_EQ(visit("key 0")["population"], 7);
  EXPECT_EQ(files().size(), 1U);
}

TEST_F(Autosave, ADamagedFileIsPassedOver) {
  state.write("autosave.rle", "x = 3, y = 3\n?");
  EXPECT_FALSE(visit("")["widgets"].contains("preset.recovered"));
}

}  // namespace
}  // namespace vivarium::tests
