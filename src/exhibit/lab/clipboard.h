// Copying and pasting cells.
#pragma once

#include "exhibit/lab/file_commands.h"

namespace vivarium::exhibit {

class Clipboard {
 public:
  // Puts text on the desktop's clipboard. It may throw.
  // Gives false if the host has had to show the text instead, to be copied by hand.
  using Export = std::function<bool(const std::string& text)>;

  // With no `to_desktop`, what is copied stays here, and is all that can be pasted.
  Clipboard(Workspace& workspace, FileCommands& files, Export to_desktop)
      : workspace_(workspace), files_(files), to_desktop_(std::move(to_desktop)) {}

  bool is_the_desktops() const { return to_desktop_ != nullptr; }

  void copy(bool remove);
  // It must be the desktop's.
  void copy_link(const std::string& link);
  // Pastes what was copied, or else asks for the desktop's text, which will come as an input.
  void request(bool may_stamp);
  // Whether the desktop's text has been asked for since this was last called.
  // A copy that is under way comes first.
  bool take_request() { return !workspace_.tasks.holds_commands() && std::exchange(requested_, false); }
  // Text opens as a pattern. With `may_stamp`, it becomes a stamp if it was copied here or Select or Stamp is in hand.
  void paste(const std::string& text, bool may_stamp);

 private:
  Workspace& workspace_;
  FileCommands& files_;
  Export to_desktop_;
  std::string copied_;
  bool requested_ = false;
};

}  // namespace vivarium::exhibit
