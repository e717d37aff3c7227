#include "exhibit/lab/dialogs.h"

#include <utility>

namespace vivarium::exhibit {

void Dialogs::start_typing(std::function<void()> on_submit) {
  if (sheet_ != Sheet::none) on_submit_ = std::move(on_submit);
}

void Dialogs::press(std::string_view chord) { chord == "return" ? submit() : field.press(chord); }

// From a copy, since it may close the sheet.
void Dialogs::submit() {
  if (const std::function<void()> on_submit = on_submit_; typing()) on_submit();
}

void Dialogs::back() {
  if (!asking()) close();
  if (std::exchange(on_yes_, nullptr)) sheet_ = under_question_;
}

void Dialogs::show(Sheet sheet) {
  sheet_ = sheet;
  on_yes_ = on_submit_ = nullptr;
}

void Dialogs::toggle(Sheet sheet) {
  show(sheet_ == sheet ? Sheet::none : sheet);
  field = {};
}

void Dialogs::ask(Sheet question, std::function<void()> on_yes, Wording wording) {
  wording_ = std::move(wording);
  if (!asking()) under_question_ = sheet_;
  sheet_ = question;
  on_yes_ = std::move(on_yes);
}

void Dialogs::confirm() {
  const std::function<void()> on_yes = on_yes_;
  back();
  on_yes();
}

}  // namespace vivarium::exhibit
