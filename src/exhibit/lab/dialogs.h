// Which sheet is open, the line that is typed in it, and the question that waits for an answer.
#pragma once

#include <functional>

#include "exhibit/lab/text_field.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// Each has its row in interface/screens/sheets/sheets.cpp.
// clang-format off
enum class Sheet : std::uint8_t {
  none, more, menu, tools, rules, help, about, rule, info, share, go_to, step_size, rename, patterns, guide, drawings, open, save, access, worlds, things,
  language,
  crop, overwrite, delete_drawing, leave, afresh,  // questions
  count,
};
// clang-format on

class Dialogs {
 public:
  Sheet sheet() const { return sheet_; }
  bool typing() const { return on_submit_ && !asking(); }
  bool asking() const { return on_yes_ != nullptr; }

  void toggle(Sheet sheet);
  // Gives the open sheet a line to type in, if there is one.
  void start_typing(std::function<void()> on_submit);
  // A key for that line.
  void press(std::string_view chord);
  void submit();
  void close() { show(Sheet::none); }
  // Closes the sheet, or goes back from a question to what it was asked over.
  void back();

  using Wording = std::function<std::string(const Words&)>;
  void ask(Sheet question, std::function<void()> on_yes, Wording wording = {});
  // Of the last question, which may still be fading.
  std::string question(const Words& words) const { return wording_ ? wording_(words) : ""; }
  void confirm();

  TextField field;

 private:
  void show(Sheet sheet);

  Sheet sheet_ = Sheet::none;
  std::function<void()> on_submit_;
  Sheet under_question_ = Sheet::none;
  std::function<void()> on_yes_;
  Wording wording_;
};

}  // namespace vivarium::exhibit
