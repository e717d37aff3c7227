// The workbench's dealings with files and the clipboard.
#include <fmt/format.h>

#include "engine/formats/text.h"
#include "exhibit/app/session.h"

namespace vivarium::exhibit {
namespace {

using std::filesystem::file_type;

constexpr std::string_view pasted_name = "Pasted text";

std::string suggested_stem(const formats::Description& about) {
  std::string name = formats::format_for(about.name) ? "" : about.name.substr(0, 60);
  for (char& c : name) c = std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : '-';
  name.erase(std::ranges::unique(name, [](char a, char b) { return a == '-' && b == '-'; }).begin(), name.end());
  if (name.starts_with('-')) name.erase(0, 1);
  return name.empty() ? "pattern" : formats::lowercase(name);
}

}  // namespace

void Session::load(const std::function<Source()>& read, const std::filesystem::path& path) {
  begin(Task::opening, [read, path, chosen = lab_.document().chosen()](const std::stop_token& /*stop*/) -> Ending {
    const auto source = std::make_shared<const Source>(read());
    return [source, path, board = source->board(chosen)](Session& session) {
      session.lab_.change([&](Document& document) { document.load(source, board); });
      if (session.lab_.tool() == Tool::stamp) session.lab_.set_tool(Tool::draw);
      session.save_path_ = path;
      session.close_sheet();
      session.opened_ = true;
      session.tell_warnings();
    };
  });
}

void Session::open(const std::string& path) {
  load([open = host_->open, path] { return open(path); }, path);
}

void Session::tell_warnings() {
  const formats::Warnings& warnings = lab_.document().source().warnings;
  notice_.reset();
  if (!warnings.empty()) tell("opened_but", fmt::format("{}", fmt::join(warnings, "; ")));
}

void Session::browse(Sheet sheet) {
  toggle(sheet);
  const std::string last = formats::printable(save_path_.filename().string());
  const SaveData work = lab_.document().work(lab_.board());
  if (sheet_ == Sheet::save)
    field_ = TextField(
        formats::format_for(last) ? last : suggested_stem(work.about).append(extension(work.board.best_format())));
  if (sheet_ != Sheet::none) enter(browser_.folder());
}

void Session::enter(const std::filesystem::path& folder) {
  attempt("not_opened", [&] { browser_.enter(folder); });
}

void Session::choose_file(std::string_view name) {
  std::filesystem::path path = browser_.resolved(name);
  if (host_->look_up(path) == file_type::directory) {
    const bool was_typed = formats::trimmed(field_.text()) == name;
    enter(path);
    if (sheet_ == Sheet::open || was_typed) field_ = {};
  } else if (sheet_ == Sheet::open) {
    open(path);
  } else {
    if (!path.has_extension()) path += extension(lab_.board().best_format());
    save_path_ = path;
    if (host_->look_up(path) == file_type::not_found) {
      save();
    } else {
      ask(Sheet::overwrite);
    }
  }
}

void Session::submit_file() {
  const std::string typed(formats::trimmed(field_.text()));
  if (typed.empty()) return;
  const auto matches = browser_.entries(typed);
  const bool completes =
      sheet_ == Sheet::open && matches.size() == 1 && host_->look_up(browser_.resolved(typed)) == file_type::not_found;
  choose_file(completes ? std::string(matches.front()->name) : typed);
}

void Session::save() {
  begin(Task::saving,
        [save = host_->save, path = save_path_, start = lab_.document().start(),
         work = lab_.document().work(lab_.board())](const std::stop_token& stop) -> Ending {
          return [warnings = save(path, work, stop), path, start](Session& session) {
            session.saved_ = start;
            if (session.sheet_ == Sheet::save) session.sheet_ = Sheet::none;
            session.tell(warnings.empty() ? "saved" : "saved_but",
                         warnings.empty() ? path.string() : fmt::format("{}", fmt::join(warnings, "; ")));
          };
        });
}

void Session::want_screenshot() {
  dismiss_notice();
  wants_screenshot_ = true;
}

void Session::save_screenshot(const base::Frame& picture) {
  const std::string stem = suggested_stem(lab_.document().work(lab_.board()).about);
  std::filesystem::path path;
  for (int number = 1; path.empty() || std::filesystem::exists(std::filesystem::file_status(host_->look_up(path)));
       ++number)
    path = browser_.folder() / fmt::format("{}-{}.png", stem, number);
  attempt("not_saved", [&] {
    begin(Task::saving, [write = host_->photograph(picture), path](const std::stop_token& /*stop*/) -> Ending {
      write(path);
      return [path](Session& session) { session.tell("saved", path.string()); };
    });
  });
}

bool Session::is_saved() const { return saved_ && saved_->shares_cells_with(lab_.document().start()); }

void Session::copy(bool remove) {
  attempt("not_done", [&] {
    const life::Pattern cells = lab_.selected_cells();
    const auto clip = life::make_universe(life::open_plane, lab_.board().rule());
    clip->set(cells.runs(), true);
    std::string text;
    write_pattern([&](std::string_view piece) { text += piece; }, formats::Format::rle, {.rule = lab_.board().rule()},
                  *clip);
    copied_ = text.substr(text.find('\n') + 1);  // less its position, which means nothing elsewhere
    if (!sealed_) host_->copy(copied_);
    if (remove) lab_.remove_selected();
  });
}

std::optional<std::string> Session::clipboard() const {
  const auto text = sealed_ ? copied_ : host_->clipboard();
  return text != "" ? text : std::nullopt;
}

void Session::paste(const std::string& text, bool may_stamp) {
  if (typing()) {
    field_.type(formats::trimmed(text));
    return;
  }
  const auto read = [text] {
    Source source = Source::from(formats::parse_pattern(text, pasted_name), pasted_name);
    if (source.cells.empty()) throw std::runtime_error(fmt::format("{}: it has no live cells", pasted_name));
    source.pasted = true;
    return source;
  };
  const bool arranging = lab_.tool() == Tool::select || lab_.tool() == Tool::stamp || copied_ == text;
  if (!may_stamp || !arranging) {
    load(read, {});
    return;
  }
  begin(Task::opening, [read](const std::stop_token& /*stop*/) -> Ending {
    return [stamp = Stamp::of(read())](Session& session) { session.lab_.take_up(stamp); };
  });
}

}  // namespace vivarium::exhibit
