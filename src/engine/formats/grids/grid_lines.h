// Walks through a text's lines as rows, and tells the comments apart.
#pragma once

#include "engine/formats/grids/row.h"
#include "engine/formats/text.h"

namespace vivarium::formats {

struct GridLine {
  enum class Kind : std::uint8_t {
    empty,
    comment,
    frame,  // a lone bracket, or the rule under a table's first row
    words,  // which may be cells
  };

  Kind kind = Kind::words;
  std::string_view text;  // trimmed
  Row row;

  // Whether it gives a pattern's name, as the first line of plaintext does.
  bool is_name() const;
};

// After a comment that starts with "!", the text is plaintext, in which all of O, * and X are alive alike.
class GridLines {
 public:
  explicit GridLines(Lines& lines) : lines_(lines) {}

  std::optional<GridLine> next();
  bool is_plaintext() const { return is_plaintext_; }

 private:
  Lines& lines_;
  bool is_plaintext_ = false;
};

}  // namespace vivarium::formats
