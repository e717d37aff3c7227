#include <gtest/gtest.h>

#include <atomic>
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

TEST(Job, WorkNeverPilesUp) {
  std::atomic<bool> may_end = false;
  std::atomic<int> begun = 0;
  base::Job<int> job;
  for (int number = 1; number <= 9; ++number) {
    job.start([&, number](const std::stop_token& /*stop*/) {
      ++begun;
      while (!may_end) std::this_thread::yield();
      return number;
    });
  }
  may_end = true;
  EXPECT_EQ(job.collect(WaitPolicy::endless), 9);
  EXPECT_EQ(begun, 2);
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
