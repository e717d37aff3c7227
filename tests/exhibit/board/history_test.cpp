#include <gtest/gtest.h>

#include "exhibit/board/history.h"
#include "support/parts.h"

namespace vivarium::tests {
namespace {

TEST(History, UndoesAndRedoesUntilAnotherChange) {
  exhibit::Document document(source_of(glider_text), {20, 20}, 0);
  exhibit::History history(1 << 30);
  history.remember(document);
  document.clear_under({});
  const int cleared = document.run_id();
  history.undo(document);
  EXPECT_EQ(document.board().population(), 5);
  EXPECT_TRUE(history.can_redo() && !history.can_undo());
  history.remember(document);
  document.edit({5, 5}, life::live);
  EXPECT_FALSE(history.can_redo());
  EXPECT_NE(document.run_id(), cleared);
}

TEST(History, ForgetsTheOldestSteps) {
  exhibit::Document document(source_of(glider_text), {20, 20}, 0);
  exhibit::History history(1 << 30);
  for (std::size_t step = 0; step < exhibit::History::max_steps + 9; ++step) history.remember(document);
  std::size_t steps = 0;
  for (; history.can_undo(); ++steps) history.undo(document);
  EXPECT_EQ(steps, exhibit::History::max_steps);
}

}  // namespace
}  // namespace vivarium::tests
