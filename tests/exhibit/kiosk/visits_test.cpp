#include <gtest/gtest.h>

#include "exhibit/kiosk/kiosk.h"

namespace vivarium::tests {
namespace {

using namespace std::chrono_literals;

TEST(Visits, LastFromTheFirstTouchToTheLastAndAreCountedOnce) {
  const exhibit::Settings::Kiosk settings{.hours = exhibit::WeeklyHours::daily({9h, 17h}), .counts_file = "counts"};
  std::vector<exhibit::Visit> counted;
  exhibit::Kiosk kiosk(settings,
                       {[&](const exhibit::Visit& visit, const auto& /*settings*/) { counted.push_back(visit); }}, {});
  kiosk.set_clock({17h - 1min});
  for (base::Ticks time{0}; time < 54s; ++time) kiosk.tick();
  kiosk.begin_visit();
  for (base::Ticks time{0}; time < 7s; ++time) {
    EXPECT_EQ(kiosk.is_open(), time < 6s);
    if (time == 4s) kiosk.note_activity(false);
    kiosk.tick();
  }
  EXPECT_EQ(kiosk.time_left(89s), std::nullopt);
  EXPECT_EQ(kiosk.time_left(95s), 15s);
  for (const char* preset : {"acorn", "glider", "", "acorn"}) kiosk.note_preset(preset);
  kiosk.end_visit({}, "en");
  kiosk.end_visit({}, "en");
  ASSERT_EQ(counted.size(), 1U);
  EXPECT_TRUE(counted[0].hour == 16h && counted[0].length == 4s);
  EXPECT_EQ(counted[0].activity.presets, (std::vector<std::string>{"acorn", "glider"}));
}

}  // namespace
}  // namespace vivarium::tests
