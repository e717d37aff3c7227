#include <gtest/gtest.h>

#include "exhibit/lab/clipboard.h"
#include "exhibit/language/english.h"
#include "support/parts.h"

namespace vivarium::tests {
namespace {

using exhibit::Sheet;

TEST(Dialogs, AQuestionGoesBackToItsSheetAndActsOnlyOnYes) {
  exhibit::Dialogs dialogs;
  int answers = 0;
  dialogs.toggle(Sheet::save);
  dialogs.start_typing([] {});
  dialogs.ask(Sheet::overwrite, [&] { ++answers; });
  EXPECT_TRUE(dialogs.asking() && !dialogs.typing());
  dialogs.back();
  EXPECT_TRUE(dialogs.typing() && !dialogs.asking() && answers == 0);
  dialogs.ask(Sheet::overwrite, [&] { ++answers; });
  dialogs.confirm();
  EXPECT_TRUE(dialogs.sheet() == Sheet::save && answers == 1);
}

TEST(Tasks, AFailureIsANoticeThatGoesInTime) {
  GliderWorkspace space;
  space.tasks.begin(exhibit::task::saving,
                    [](const std::stop_token& /*stop*/) -> exhibit::Tasks::Ending { throw base::Error("disk_full"); });
  EXPECT_TRUE(space.tasks.progress());
  space.finish();
  EXPECT_EQ(space.notices.shown().value().kind, exhibit::notice::not_saved);
  EXPECT_EQ(space.notices.shown()->cause.key, "disk_full");
  for (base::Ticks time{0}; time <= exhibit::Notices::life; ++time) space.notices.tick();
  EXPECT_FALSE(space.notices.shown());
}

TEST(Workspace, AsksBeforeCellsAreCutOff) {
  GliderWorkspace space;
  space.change_surface({{9, 9}, life::Edges::walls});
  space.finish();
  space.change_surface({{2, 2}, life::Edges::walls});
  space.finish();
  constexpr int left = 1;
  EXPECT_TRUE(space.dialogs.question(exhibit::english()).starts_with("4 live cells lie outside a board of 2 × 2."));
  EXPECT_EQ(space.population(), 5);
  space.dialogs.confirm();
  EXPECT_EQ(space.population(), left);
}

class FileCommands : public testing::Test {
 protected:
  GliderWorkspace space;
  std::vector<std::string> saved;
  exhibit::FileAccess access{
      .open = [](const auto&... /*arguments*/) { return *source_of("3o$o"); },
      .save =
          [this](const std::string& path, const auto&... /*rest*/) {
            saved.push_back(path);
            return formats::Warnings();
          },
      .list = [](const auto& /*folder*/) { return std::vector<exhibit::FolderEntry>{{"Étoile.rle"}, {"b.rle"}}; },
      .look_up =
          [](const std::filesystem::path& path) {
            return path == "/f/b.rle" ? std::filesystem::file_type::regular : std::filesystem::file_type::not_found;
          },
      .first_folder = "/f"};
  exhibit::FileCommands files{space, access};
};

TEST_F(FileCommands, OpenFindsANameInAnyCaseAndTellsOfWarnings) {
  files.browse(Sheet::open);
  space.dialogs.field.type("éTOI");
  space.dialogs.submit();
  space.finish();
  EXPECT_EQ(space.lab.document().file()->path, "/f/Étoile.rle");
  EXPECT_EQ(space.population(), 4);
  EXPECT_EQ(space.notices.shown().value().cause.key, "no_end");
}

TEST_F(FileCommands, SaveAsksBeforeItReplacesAFile) {
  files.browse(Sheet::save);
  files.choose("b");
  space.finish();
  EXPECT_TRUE(saved.empty() && space.dialogs.asking());
  space.dialogs.confirm();
  space.finish();
  EXPECT_EQ(saved, std::vector<std::string>{"/f/b.rle"});
  EXPECT_TRUE(space.lab.document().is_saved());
}

TEST_F(FileCommands, ADrawingKeepsItsOwnFileThroughUndo) {
  const auto offered_name = [&] {
    files.browse(Sheet::save);
    const std::string name = space.dialogs.field.text();
    space.dialogs.close();
    return name;
  };
  files.open("/f/first.rle");
  space.finish();
  space.lab.changes.make({[](exhibit::Document& document) { document.edit({9, 9}, life::live); }});
  files.browse(Sheet::save);
  files.choose("edited");
  space.finish();
  files.open("/f/second.rle");
  space.finish();
  EXPECT_EQ(offered_name(), "second.rle");
  for (const bool is_saved : {true, false}) {
    space.lab.changes.undo();
    EXPECT_EQ(offered_name(), "edited.rle");
    EXPECT_EQ(space.lab.document().is_saved(), is_saved);
  }
}

TEST_F(FileCommands, AClipboardOfItsOwnPastesWhatWasCutAndTheDesktopsIsAskedFor) {
  std::string exported;
  for (const bool desktop : {true, false}) {
    exhibit::Clipboard::Export to_desktop;
    if (desktop)
      to_desktop = [&](const std::string& text) {
        exported = text;
        return true;
      };
    exhibit::Clipboard clipboard(space, files, to_desktop);
    space.lab.editor.selection.set(space.lab.board().bounds());
    clipboard.copy(!desktop);
    space.finish();
    clipboard.request(true);
    space.finish();
    EXPECT_EQ(clipboard.take_request(), desktop);
    EXPECT_EQ(space.lab.editor.stamp().has_value(), !desktop);
  }
  EXPECT_EQ(exported, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_EQ(space.population(), 0);
}

}  // namespace
}  // namespace vivarium::tests
