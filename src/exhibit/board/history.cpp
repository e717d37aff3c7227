#include "exhibit/board/history.h"

#include <utility>

namespace vivarium::exhibit {

void History::remember(Document before) {
  future_.clear();
  before.pack();
  past_.push_back(std::move(before));
  std::size_t bytes = 0;
  for (const Document& step : past_) bytes += step.bytes();
  while (past_.size() > max_steps || (past_.size() > 1 && bytes > most_bytes_)) {
    bytes -= past_.front().bytes();
    past_.pop_front();
  }
}

void History::travel(Document& present, std::deque<Document>& toward, std::deque<Document>& behind) {
  if (toward.empty()) return;
  present.pack();
  behind.push_back(std::exchange(present, std::move(toward.back())));
  toward.pop_back();
}

}  // namespace vivarium::exhibit
