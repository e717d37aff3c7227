#include "exhibit/lab/file_commands.h"

#include <fmt/format.h>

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
  workspace.installed_rules = access.find_rule;
  workspace.remember(workspace.lab.board().rule());
  tell_warnings();
}

void FileCommands::load(const std::function<Source()>& read) {
  const auto work = [this, read, chosen = workspace_.lab.document().chosen(),
                     budget = workspace_.lab.changes.budget()] {
    const auto source = std::make_shared<const Source>(read());
    const Board board = source->board(chosen);
    budget.check(board.bytes(), budget.board());
    return [this, source, board] {
      if (source->invention) {
        invention_ = source;
        return;
      }
      Editor& editor = workspace_.lab.editor;
      workspace_.remember(board.rule());
      if (source->is_only_a_rule) {
        workspace_.dialogs.close();
        workspace_.notices.tell(notice::rule_taken, base::verbatim(board.rule().short_name()));
        workspace_.lab.set_rule(board.rule());
        opened_ = true;
        return;
      }
      workspace_.lab.changes.make({[&](Document& document) { document.load(source, board); }});
      if (editor.tool() == Tool::stamp) editor.set_tool(Tool::draw);
      workspace_.dialogs.close();
      opened_ = true;
      tell_warnings();
    };
  };
  workspace_.tasks.begin(task::opening, work);
}

std::optional<life::Rule> FileCommands::mentioned_rule() const {
  const Document& document = workspace_.lab.document();
  return document.starts_as_loaded() ? formats::mentioned_rule(document.source().warnings) : std::nullopt;
}

void FileCommands::use_mentioned_rule() {
  if (!mentioned_rule()) return;
  Source source = workspace_.lab.document().source();
  source.about.rule = *mentioned_rule();
  std::erase_if(source.warnings, [](const base::Message& one) { return formats::mentioned_rule({one}).has_value(); });
  load([source] { return source; });
}

void FileCommands::open(const std::string& path) {
  load([open = access_.open, path, rules = workspace_.rules()] {
    Source source = open(path, rules);
    source.origin = origin::File{path};
    return source;
  });
}

void FileCommands::tell_warnings() {
  const formats::Warnings& warnings = workspace_.lab.document().source().warnings;
  workspace_.notices.dismiss();
  if (!warnings.empty()) workspace_.notices.tell(notice::opened_but, joined(warnings));
}

SaveData FileCommands::to_save() const {
  const Document& document = workspace_.lab.document();
  return other_ ? other_->first : document.save_data(document.board());
}

// The last file's name is offered again only if that format can hold it.
void FileCommands::browse(Sheet sheet) {
  other_.reset();
  workspace_.dialogs.toggle(sheet);
  const std::string last = formats::printable(workspace_.lab.document().file()->path.filename().string());
  const auto format = formats::format_for(last);
  offer_name(format && losses(*format, to_save().about).empty() ? last : "");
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
  dialogs.start_typing([this] { submit(); });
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
  workspace_.notices.attempt(notice::not_opened, [&] { browser_.enter(folder); });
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
      const std::string file = formats::printable(path.filename().string());
      dialogs.ask(
          Sheet::overwrite, [this, path] { save(path); },
          [file](const Words& words) { return words.fill("overwrite.text", {{"name", file}}); });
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
  const Document& document = workspace_.lab.document();
  const auto finish = [this, path, file = other_ ? nullptr : document.file(),
                       run_id = document.has_run() ? std::nullopt : std::optional(document.run_id())](
                          const formats::Warnings& warnings) {
    if (file) *file = {path, warnings.empty() ? run_id : std::nullopt};  // what the file could not hold is not saved
    if (workspace_.dialogs.sheet() == Sheet::save) leave_sheet();
    workspace_.notices.tell(warnings.empty() ? notice::saved : notice::saved_but,
                            warnings.empty() ? base::verbatim(path.string()) : joined(warnings));
  };
  workspace_.tasks.begin(
      task::saving,
      [finish, save = access_.save, path, data = to_save()](const std::stop_token& stop) -> Tasks::Ending {
        return [finish, warnings = save(path, data, stop)] { finish(warnings); };
      });
}

void FileCommands::want_screenshot() {
  if (workspace_.dialogs.sheet() == Sheet::more) workspace_.dialogs.close();
  workspace_.notices.dismiss();
  wants_screenshot_ = true;
}

void FileCommands::save_beside(const std::string& title, std::string_view ending,
                               std::function<void(const std::filesystem::path&)> write) {
  std::filesystem::path path;
  for (int number = 1; path.empty() || std::filesystem::exists(std::filesystem::file_status(access_.look_up(path)));
       ++number)
    path = browser_.folder() / fmt::format("{}-{}{}", suggested_stem(title), number, ending);
  workspace_.tasks.begin(task::saving, [this, write = std::move(write), path] {
    write(path);
    return [this, path] { workspace_.notices.tell(notice::saved, base::verbatim(path.string())); };
  });
}

void FileCommands::save_screenshot(const base::Frame& picture) {
  const formats::Description* credits = workspace_.lab.document().credits();
  workspace_.notices.attempt(notice::not_saved, [&] {
    save_beside(credits != nullptr ? credits->name : "", ".png", access_.photograph(picture));
  });
}

void FileCommands::save_table(const std::string& title, std::string csv) {
  save_beside(title, ".csv", [write = access_.write, csv = std::move(csv)](const auto& path) { write(path, csv); });
}

}  // namespace vivarium::exhibit
