#include <gtest/gtest.h>

#include <thread>

#include "base/job.h"

namespace vivarium::tests {
namespace {

using base::WaitPolicy;

TEST(Job, GivesItsResultOnceAndOnlyWhenAsked) {
  base::Job<int> job;
  job.start([](const std::stop_token& /*stop*/) { return 7; });
  EXPECT_EQ(job.collect(WaitPolicy::none), std::nullopt);
  EXPECT_TRUE(job.busy());
  EXPECT_EQ(job.collect(WaitPolicy::endless), 7);
  EXPECT_EQ(job.collect(WaitPolicy::endless), std::nullopt);
}

TEST(Job, ThrowsWhatItsWorkThrew) {
  base::Job<int> job;
  job.start([](const std::stop_token& /*stop*/) -> int { throw std::range_error("too far"); });
  EXPECT_THROW(job.collect(WaitPolicy::endless), std::range_error);
  EXPECT_FALSE(job.busy());
}

TEST(Job, NewWorkStopsTheOldAndTakesItsPlace) {
  base::Job<int> job;
  job.start([](const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::yield();
    return 1;
  });
  EXPECT_EQ(job.collect(WaitPolicy::brief), std::nullopt);
  job.start([](const std::stop_token& /*stop*/) { return 2; });
  EXPECT_EQ(job.collect(WaitPolicy::endless), 2);
}

}  // namespace
}  // namespace vivarium::tests
