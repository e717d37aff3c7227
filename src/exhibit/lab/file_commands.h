// Opening and saving patterns, and saving screenshots. What cannot be read or written gets a notice, and changes
// nothing.
#pragma once

#include "exhibit/lab/file_browser.h"
#include "exhibit/lab/workspace.h"

namespace vivarium::exhibit {

class FileCommands {
 public:
  FileCommands(Workspace& workspace, const FileAccess& access);

  const FileBrowser& browser() const { return browser_; }

  void open(const std::string& path);
  // Puts what `read` gives on the board.
  void load(const std::function<Source()>& read);
  // The rule that the text around the lab's pattern spoke of, until it is used or the pattern is changed.
  std::optional<life::Rule> mentioned_rule() const;
  // Loads the pattern again under it.
  void use_mentioned_rule();
  // Whether a pattern has been loaded since this was last asked.
  bool take_opened() { return std::exchange(opened_, false); }
  // An invented rule that has been read since then. It is not for the lab.
  std::shared_ptr<const Source> take_invention() { return std::exchange(invention_, nullptr); }

  // Opens or closes Sheet::open or Sheet::save.
  void browse(Sheet sheet);
  // Opens Sheet::save for other cells than the lab's, and then goes back to the sheet that is open.
  void browse_to_save(SaveData data);
  // Goes into a folder, or opens or saves a file, as the sheet has it.
  void choose(std::string_view name);

  // Only the screens can make the picture, so they ask whether one is wanted.
  void want_screenshot();
  bool take_screenshot_wish() { return std::exchange(wants_screenshot_, false); }
  // These two go into the browser's folder, under a name that is not taken.
  void save_screenshot(const base::Frame& picture);
  void save_table(const std::string& title, std::string csv);

 private:
  void save_beside(const std::string& title, std::string_view ending,
                   std::function<void(const std::filesystem::path&)> write);
  void tell_warnings();
  void enter(const std::filesystem::path& folder);
  SaveData to_save() const;
  void leave_sheet();
  void submit();
  void offer_name(const std::string& name);
  void save(const std::filesystem::path& path);

  Workspace& workspace_;
  const FileAccess& access_;
  FileBrowser browser_;
  std::optional<std::pair<SaveData, Sheet>> other_;  // what browse_to_save() was given, and over which sheet

  bool opened_ = false;
  std::shared_ptr<const Source> invention_;
  bool wants_screenshot_ = false;
};

}  // namespace vivarium::exhibit
