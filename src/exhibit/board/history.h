// Undo and redo as two stacks of whole documents. The oldest are forgotten past a count and a budget of bytes.
#pragma once

#include <deque>

#include "exhibit/board/document.h"

namespace vivarium::exhibit {

class History {
 public:
  static constexpr std::size_t max_steps = 500;

  explicit History(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  // Takes the document as it was before a change. The newest step is kept whatever its size.
  void remember(Document before);
  void undo(Document& present) { travel(present, past_, future_); }
  void redo(Document& present) { travel(present, future_, past_); }
  void forget() { *this = History(most_bytes_); }
  // An undo that cannot be redone.
  void take_back(Document& present) {
    undo(present);
    future_.clear();
  }

 private:
  static void travel(Document& present, std::deque<Document>& toward, std::deque<Document>& behind);

  std::size_t most_bytes_;
  std::deque<Document> past_;
  std::deque<Document> future_;
};

}  // namespace vivarium::exhibit
