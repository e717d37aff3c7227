#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Composing, IsShownUntilTheInputMethodGivesItsText) {
  LabVisitor visitor;
  visitor.play("key ctrl+f\nwait 0.5\ntext a\ncompose 도");
  EXPECT_TRUE(visitor.reads("a도"));
  EXPECT_EQ(visitor["typed"], "a");
  visitor.play("text 독");
  EXPECT_TRUE(visitor.reads("a독 "));
  visitor.play("compose 토\ncompose");
  EXPECT_FALSE(visitor.reads("토"));
}

TEST(Pasting, NothingAtAllHasItsOwnMessage) {
  LabVisitor visitor;
  visitor.play("paste");
  EXPECT_TRUE(visitor.reads("Save a large pattern as a file"));
  EXPECT_EQ(visitor["preset"], "pulsar");
}

}  // namespace
}  // namespace vivarium::tests
