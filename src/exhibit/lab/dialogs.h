// Which sheet is open, the line that is typed in it, and the question that waits for an answer.
#pragma once

#include <functional>
#include <optional>

#include "engine/life/space.h"
#include "exhibit/lab/text_field.h"

namespace vivarium::exhibit {

enum class Sheet : std::uint8_t {
  none,
  more,
  rules,
  help,
  about,
  crop,
  overwrite,
  rule,
  patterns,
  go_to,
  open,
  save,
  guide,
  language,
  leave,
  worlds,
  info,
  share,
  access,
  drawings,
  delete_drawing,
  afresh,
};

// A change of board that would lose cells.
struct Crop {
  life::Extent size;
  life::Population lost = 0;
};

class Dialogs {
 public:
  Sheet sheet() const { return sheet_; }
  // Some sheets have a line to type in, and Enter to submit it.
  bool typing() const;
  bool asking() const { return on_yes_ != nullptr; }

  void toggle(Sheet sheet);
  // The rule picker leaves the keys to the board until this is called.
  void start_typing_rule() { types_rule_ = sheet_ == Sheet::rule; }
  void close() { show(Sheet::none); }
  // Closes the sheet, or goes back from a question to what it was asked over.
  void back() { show(asking() ? under_question_ : Sheet::none); }

  void ask(Sheet question, std::function<void()> on_yes);
  void confirm();

  TextField field;
  std::optional<Crop> crop;  // what Sheet::crop asks about, kept while it fades

 private:
  void show(Sheet sheet);

  Sheet sheet_ = Sheet::none;
  bool types_rule_ = false;
  Sheet under_question_ = Sheet::none;
  std::function<void()> on_yes_;
};

}  // namespace vivarium::exhibit
