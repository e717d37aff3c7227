#include "exhibit/lab/dialogs.h"

#include <utility>

namespace vivarium::exhibit {

bool Dialogs::typing() const {
  return sheet_ == Sheet::patterns || sheet_ == Sheet::go_to || sheet_ == Sheet::open || sheet_ == Sheet::save ||
         (sheet_ == Sheet::rule && types_rule_);
}

void Dialogs::show(Sheet sheet) {
  sheet_ = sheet;
  on_yes_ = nullptr;
  types_rule_ = false;
}

void Dialogs::toggle(Sheet sheet) {
  show(sheet_ == sheet ? Sheet::none : sheet);
  field = {};
}

void Dialogs::ask(Sheet question, std::function<void()> on_yes) {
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
