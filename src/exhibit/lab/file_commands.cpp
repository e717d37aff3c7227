#include "exhibit/lab/file_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

using std::filesystem::file_type;

std::string suggested_stem(const Document& document) {
  const std::string title = document.save_data(document.board()).about.name;
  std::string name = formats::format_for(title) ? "" : title.substr(0, 60);
  for (char& c : name) c = std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : '-';
  name.erase(std::ranges::unique(name, [](char a, char b) { return a == '-' && b == '-'; }).begin(), name.end());
  if (name.starts_with('-')) name.erase(0, 1);
  return name.empty() ? "pattern" : formats::lowercase(name);
}

}  // namespace

FileCommands::FileCommands(Workspace& workspace, const FileAccess& access)
    : workspace_(workspace), access_(access), browser_(access) {
  tell_warnings();
}

bool FileCommands::is_saved() const { return saved_ && saved_->shares_cells_with(workspace_.lab.document().start()); }

void FileCommands::load(const std::function<Source()>& read, const std::filesystem::path& path) {
  const life::Surface chosen = workspace_.lab.document().chosen();
  const MemoryBudget budget = workspace_.lab.changes.budget();
  workspace_.tasks.begin(task::opening,
                         [this, read, path, chosen, budget](const std::stop_token& /*stop*/) -> Tasks::Ending {
                           const auto source = std::make_shared<const Source>(read());
                           const Board board = source->board(chosen);
                           budget.check(board.bytes(), budget.board());
                           return [this, source, path, board] {
                             Editor& editor = workspace_.lab.editor;
                             workspace_.lab.changes.make([&](Document& document) { document.load(source, board); });
                             if (editor.tool() == Tool::stamp) editor.set_tool(Tool::draw);
                             save_path_ = path;
                             workspace_.dialogs.close();
                             opened_ = true;
                             tell_warnings();
                           };
                         });
}

void FileCommands::open(const std::string& path) {
  load([open = access_.open, path] { return open(path); }, path);
}

void FileCommands::tell_warnings() {
  const formats::Warnings& warnings = workspace_.lab.document().source().warnings;
  workspace_.notices.dismiss();
  if (!warnings.empty()) workspace_.notices.tell(NoticeKind::opened_but, joined(warnings));
}

void FileCommands::browse(Sheet sheet) {
  Dialogs& dialogs = workspace_.dialogs;
  const Document& document = workspace_.lab.document();
  dialogs.toggle(sheet);
  // What is saved among earlier work would be hard to find again.
  const bool saving = dialogs.sheet() == Sheet::save;
  const bool is_earlier_work = !access_.earlier_folder.empty() && save_path_.parent_path() == access_.earlier_folder;
  const std::string last = is_earlier_work ? "" : formats::printable(save_path_.filename().string());
  if (saving)
    dialogs.field = TextField(
        formats::format_for(last) ? last : suggested_stem(document).append(extension(document.board().best_format())));
  if (access_.pick) {
    save_path_ = saving ? dialogs.field.text() : save_path_.string();
    dialogs.close();
    saving ? save() : access_.pick();
  } else if (dialogs.sheet() != Sheet::none)
    enter(saving && browser_.folder() == access_.earlier_folder ? access_.first_folder : browser_.folder());
}

void FileCommands::enter(const std::filesystem::path& folder) {
  workspace_.notices.attempt(NoticeKind::not_opened, [&] { browser_.enter(folder); });
}

void FileCommands::choose(std::string_view name) {
  Dialogs& dialogs = workspace_.dialogs;
  std::filesystem::path path = browser_.resolved(name);
  if (access_.look_up(path) == file_type::directory) {
    const bool was_typed = formats::trimmed(dialogs.field.text()) == name;
    enter(path);
    if (dialogs.sheet() == Sheet::open || was_typed) dialogs.field = {};
  } else if (dialogs.sheet() == Sheet::open) {
    open(path);
  } else {
    if (!path.has_extension()) path += extension(workspace_.lab.board().best_format());
    save_path_ = path;
    if (access_.look_up(path) == file_type::not_found) {
      save();
    } else {
      dialogs.ask(Sheet::overwrite, [this] { save(); });
    }
  }
}

void FileCommands::submit() {
  const std::string typed(formats::trimmed(workspace_.dialogs.field.text()));
  if (typed.empty()) return;
  const auto matches = browser_.entries(typed);
  const bool completes = workspace_.dialogs.sheet() == Sheet::open && matches.size() == 1 &&
                         access_.look_up(browser_.resolved(typed)) == file_type::not_found;
  choose(completes ? std::string(matches.front()->name) : typed);
}

void FileCommands::save() {
  const Document& document = workspace_.lab.document();
  workspace_.tasks.begin(task::saving,
                         [this, save = access_.save, path = save_path_,
                          data = document.save_data(document.board())](const std::stop_token& stop) -> Tasks::Ending {
                           return [this, warnings = save(path, data, stop), path, board = data.board] {
                             // What the file could not hold is not saved.
                             saved_ = warnings.empty() ? std::optional(board) : std::nullopt;
                             if (workspace_.dialogs.sheet() == Sheet::save) workspace_.dialogs.close();
                             workspace_.notices.tell(
                                 warnings.empty() ? NoticeKind::saved : NoticeKind::saved_but,
                                 warnings.empty() ? base::verbatim(path.string()) : joined(warnings));
                           };
                         });
}

void FileCommands::want_screenshot() {
  workspace_.notices.dismiss();
  wants_screenshot_ = true;
}

void FileCommands::save_screenshot(const base::Frame& picture) {
  const std::string stem = suggested_stem(workspace_.lab.document());
  std::filesystem::path path;
  for (int number = 1; path.empty() || std::filesystem::exists(std::filesystem::file_status(access_.look_up(path)));
       ++number)
    path = browser_.folder() / fmt::format("{}-{}.png", stem, number);
  workspace_.notices.attempt(NoticeKind::not_saved, [&] {
    workspace_.tasks.begin(
        task::saving,
        [this, write = access_.photograph(picture), path](const std::stop_token& /*stop*/) -> Tasks::Ending {
          write(path);
          return [this, path] { workspace_.notices.tell(NoticeKind::saved, base::verbatim(path.string())); };
        });
  });
}

}  // namespace vivarium::exhibit
