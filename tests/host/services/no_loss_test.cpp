// Work leaves the autosave only when a file holds those very cells, or for the folder of earlier work.
#include <fmt/core.h>

#include <list>

#include "host/services/autosave.h"
#include "host/services/files.h"
#include "support/property.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// One run of the program. It ends as a kill would end it, with no last write.
class Program {
 public:
  Program(const Folder& folder, render::Fonts& fonts)
      : autosave_(folder.path("state"), log_),
        presenter_(options(), fonts, {{640, 480}}),
        player_(presenter_, log_, {}) {
    play("key enter");
  }

  void play(const std::string& journal) {
    player_.play(journal, "test", {.changed = [this] { watch(); }});
  }
  const exhibit::Document& document() const { return presenter_.exhibit().lab().document(); }
  life::Pattern start() const { return cells_of(document().start().cells()); }
  bool has_drawing() const { return document().is_original() && document().content() != exhibit::Content::soup; }

 private:
  void watch() { EXPECT_EQ(autosave_.watch(presenter_.exhibit(), base::WaitPolicy::endless), std::nullopt); }
  exhibit::Options options() {
    exhibit::Options start = services::exhibit_options({}, 1, log_);
    autosave_.offer(start);
    return start;
  }

  std::ostringstream log_;
  services::Autosave autosave_;
  screens::Presenter presenter_;
  journal::Player player_;
};

std::vector<life::Pattern> all_on_disk(const Folder& folder) {
  std::vector<life::Pattern> all;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
    if (entry.is_regular_file())
      all.push_back(cells_of(services::read_source(entry.path()).board(life::open_plane).cells()));
  }
  return all;
}

// Two windows that share a state folder.
class Desk {
 public:
  explicit Desk(render::Fonts& fonts) : fonts_(fonts) {}

  void move_at_random(int number) {
    std::optional<Program>& window = windows_.at(between(0, 5) == 0 ? 1 : 0);
    if (!window) window.emplace(folder_, fonts_);
    const bool had_drawing = window->has_drawing();
    const bool had_run = window->document().has_run();
    const life::Pattern before = window->start();
    const std::string click = fmt::format("click {} {}", between(60, 300), between(110, 200));
    std::vector<std::string> lines{"key c", "key k", "key n",         "key left", "key r",
                                   "key 2", "key 0", "key backspace", "kill"};
    lines.insert(lines.end(), {"key ctrl+z", "key ctrl+y", "paste 3o$obo!", "key space\nwait 0.5\nkey space"});
    lines.emplace_back("key ctrl+a\nkey delete\nkey d");
    lines.push_back(fmt::format("key ctrl+s\ntext {}\nkey enter", folder_.path(std::to_string(number))));
    lines.insert(lines.end(), 5, click);
    const auto line = *rc::gen::elementOf(lines);
    if (line == "kill") window.emplace(folder_, fonts_);
    if (line != "kill") window->play(line);

    // Undo goes back to work on a drawing, and a stroke is its next state.
    const bool revises = (line == click && !had_run) || line == "key ctrl+z" || line == "key ctrl+y";
    if (revises) finished_.remove(before);
    if (had_drawing && !revises && window->start() != before) finished_.push_back(before);
  }

  bool has_every_drawing() const {
    const std::vector<life::Pattern> kept = all_on_disk(folder_);
    const auto is_kept = [&](const life::Pattern& drawing) { return std::ranges::count(kept, drawing) > 0; };
    return std::ranges::all_of(finished_, is_kept) && std::ranges::all_of(windows_, [&](const auto& window) {
             return !window || !window->has_drawing() || is_kept(window->start());
           });
  }

 private:
  render::Fonts& fonts_;
  Folder folder_;
  std::array<std::optional<Program>, 2> windows_;
  std::list<life::Pattern> finished_;  // drawings that something other than their own next stroke has followed
};

TEST(NoDrawingIsLost, ThroughAnyEditsRunsLoadsSavesLessonsAndKillsInTwoWindows) {
  render::Fonts fonts;
  for_all(30, [&] {
    Desk desk(fonts);
    for (int move = 0; move < 30; ++move) {
      desk.move_at_random(move);
      RC_ASSERT(desk.has_every_drawing());
    }
  });
}

class EarlierWork : public testing::Test {
 protected:
  Outcome visit(const std::string& journal) const {
    return command({"replay", folder.write("j", "key enter\n" + journal + "\nstate"), "--state", folder.path("state")});
  }
  std::ptrdiff_t count() const { return std::distance(fs::directory_iterator(folder.path("state/earlier")), {}); }

  Folder folder;
};

TEST_F(EarlierWork, PruningLeavesAllThatIsNotItsOwn) {
  for (const char* name : {"0 mine.rle", "zebra.rle", "1700000000000.txt", "keep/a.rle", "9999999999999.rle/b"})
    folder.write(std::string("state/earlier/") + name, "3o!");
  for (std::size_t old = 0; old < services::WorkFolder::most_earlier; ++old)
    folder.write(fmt::format("state/earlier/{}.rle", 1'700'000'000'000 + old), "2o!");
  EXPECT_EQ(visit("paste 7o!\npaste 8o!").err, "");
  EXPECT_EQ(count(), services::WorkFolder::most_earlier + 5);
  EXPECT_FALSE(fs::exists(folder.path("state/earlier/1700000000000.rle")));
  visit("key r\nkey r\nkey r\nkey r\nkey r\nkey r\nkey r\nkey r\nkey r");
  EXPECT_EQ(count(), services::WorkFolder::most_earlier + 5 + services::WorkFolder::most_earlier_soups);
  EXPECT_TRUE(fs::exists(folder.path("state/earlier/1700000000002.rle")));
}

TEST_F(EarlierWork, IsReachedFromOpen) {
  EXPECT_FALSE(visit("paste 7o!\nkey ctrl+o").json()["widgets"].contains("earlier"));
  const Json back = visit("paste 9o!\nkey ctrl+o\nclick earlier\ntext .rle\nkey enter").json();
  EXPECT_EQ(back["population"], 7);
}

TEST_F(EarlierWork, SavingOverTheAutosaveItselfKeepsThatFile) {
  visit("paste 7o!\nkey ctrl+s\ntext " + folder.path("state/autosave.rle") + "\nkey enter\nkey y");
  EXPECT_THAT(folder.read("state/autosave.rle"), HasSubstr("7o!"));
}

TEST_F(EarlierWork, AFailingAutosaveIsToldOnScreen) {
  folder.write("state", "a file is in the way");
  EXPECT_THAT(visit("click 300 300").json()["notice"].get<std::string>(), HasSubstr("state: Not a directory"));
}

TEST(Saving, ThroughADanglingLinkKeepsTheLink) {
  const Folder folder;
  fs::create_symlink("second.rle", folder.path("first.rle"));
  fs::create_symlink("real.rle", folder.path("second.rle"));
  EXPECT_EQ(command({"run", "--preset", "block", "--output", folder.path("first.rle")}).status, 0);
  EXPECT_TRUE(fs::is_symlink(folder.path("first.rle")) && fs::is_symlink(folder.path("second.rle")));
  EXPECT_THAT(folder.read("real.rle"), HasSubstr("2o$2o!"));
}

}  // namespace
}  // namespace vivarium::tests
