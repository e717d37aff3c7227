#include <gtest/gtest.h>

#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Presenter, DrawingChangesNothingInARun) {
  const auto states = [](bool draws) {
    Visitor visitor({900, 600});
    visitor.play("key enter\nkey r\nkey space");
    std::vector<Json> all;
    for (const char* line : {"wait 2", "key h\nmove 200 200", "key space\nkey i", "size 600 900", "key shift+t",
                             "key x", "key escape\nkey escape"}) {
      visitor.play(line);
      for (int tick = 0; tick < 40; ++tick) {
        if (draws) visitor.presenter().frame(0.5F);
        visitor.presenter().tick(base::WaitPolicy::endless);
      }
      all.push_back(visitor.state());
    }
    return all;
  };
  EXPECT_EQ(states(true), states(false));
}

}  // namespace
}  // namespace vivarium::tests
