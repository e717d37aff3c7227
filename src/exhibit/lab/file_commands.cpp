#include "exhibit/lab/file_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

using std::filesystem::file_type;

std::string suggested_stem(const std::string& title) {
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
                             saved_drawing_ = workspace_.lab.document().drawing();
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

SaveData FileCommands::to_save() const {
  const Document& document = workspace_.lab.document();
  return other_ ? other_->first : document.save_data(document.board());
}

// The last file's name is offered again only for the same drawing, and only if that format can hold it.
void FileCommands::browse(Sheet sheet) {
  other_.reset();
  workspace_.dialogs.toggle(sheet);
  const std::string last = formats::printable(save_path_.filename().string());
  const auto format = formats::format_for(last);
  const bool fits =
      format && saved_drawing_ == workspace_.lab.document().drawing() && losses(*format, to_save().about).empty();
  offer_name(fits ? last : "");
}

void FileCommands::browse_to_save(SaveData data) {
  other_ = {std::move(data), workspace_.dialogs.sheet()};
  workspace_.dialogs.toggle(Sheet::save);
  offer_name("");
}

// With none, it makes one up.
void FileCommands::offer_name(const std::string& name) {
  Dialogs& dialogs = workspace_.dialogs;
  const bool saving = dialogs.sheet() == Sheet::save;
  if (saving) {
    const SaveData data = to_save();
    dialogs.field =
        TextField(name.empty() ? suggested_stem(data.about.name).append(extension(data.board.best_format())) : name);
  }
  if (access_.pick) {
    const std::string chosen = dialogs.field.text();
    leave_sheet();
    saving ? save(chosen) : access_.pick();
  } else if (dialogs.sheet() != Sheet::none) {
    enter(browser_.folder());
  }
}

void FileCommands::leave_sheet() { workspace_.dialogs.toggle(other_ ? other_->second : Sheet::none); }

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
    if (!path.has_extension()) path += extension(to_save().board.best_format());
    if (access_.look_up(path) == file_type::not_found) {
      save(path);
    } else {
      asked_about_ = path;
      dialogs.ask(Sheet::overwrite, [this, path] { save(path); });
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

void FileCommands::save(const std::filesystem::path& path) {
  const auto finish = [this, path](const Board& board, const formats::Warnings& warnings) {
    if (!other_) {
      saved_ = warnings.empty() ? std::optional(board) : std::nullopt;  // what the file could not hold is not saved
      save_path_ = path;
      saved_drawing_ = workspace_.lab.document().drawing();
    }
    if (workspace_.dialogs.sheet() == Sheet::save) leave_sheet();
    workspace_.notices.tell(warnings.empty() ? NoticeKind::saved : NoticeKind::saved_but,
                            warnings.empty() ? base::verbatim(path.string()) : joined(warnings));
  };
  workspace_.tasks.begin(
      task::saving,
      [finish, save = access_.save, path, data = to_save()](const std::stop_token& stop) -> Tasks::Ending {
        return [finish, warnings = save(path, data, stop), board = data.board] { finish(board, warnings); };
      });
}

void FileCommands::want_screenshot() {
  if (workspace_.dialogs.sheet() == Sheet::more) workspace_.dialogs.close();
  workspace_.notices.dismiss();
  wants_screenshot_ = true;
}

void FileCommands::save_screenshot(const base::Frame& picture) {
  const formats::Description* credits = workspace_.lab.document().credits();
  const std::string stem = suggested_stem(credits != nullptr ? credits->name : "");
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
