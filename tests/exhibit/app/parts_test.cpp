#include <gtest/gtest.h>

#include "base/enum_table.h"
#include "exhibit/app/controls.h"
#include "exhibit/language/english.h"

namespace vivarium::tests {
namespace {

using exhibit::Audience;
using exhibit::Screen;
using Gate = exhibit::InputGate;

TEST(Navigator, FadesAndTurnsBackFromTheSameMix) {
  exhibit::Navigator navigator(Screen::tour);
  navigator.show(Screen::lab);
  for (int tick = 0; tick < 10; ++tick) navigator.tick();
  EXPECT_TRUE(navigator.just_woke() && navigator.showing().size() == 2);
  navigator.show(Screen::tour);
  EXPECT_EQ(navigator.age(), base::Ticks(20));
  for (int tick = 0; tick < 10; ++tick) navigator.tick();
  EXPECT_EQ(navigator.leaving(), std::nullopt);
}

TEST(InputGate, APressWakesAndAMoveOrAWindowKeyDoesNot) {
  Gate gate;
  const Gate::Situation tour{.audience = Audience::passer_by};
  EXPECT_EQ(gate.judge(base::Pointer{}, tour).outcome, Gate::Outcome::passes);
  EXPECT_EQ(gate.judge(base::Key{"f11"}, {.audience = Audience::passer_by, .key_is_for_window = true}).outcome,
            Gate::Outcome::passes);
  EXPECT_EQ(gate.judge(base::Pointer{.phase = base::Phase::down}, tour).outcome, Gate::Outcome::wakes);
  EXPECT_EQ(gate.judge(base::Key{"x"}, {.asks_still_there = true}).outcome, Gate::Outcome::dropped);
}

TEST(InputGate, TheDesktopsClipboardIsAskedForOnceForAHeldKey) {
  Gate gate;
  const Gate::Situation typing{.typing = true, .has_desktop_clipboard = true, .key_repeats = true};
  EXPECT_EQ(gate.judge(base::Key{"ctrl+shift+v"}, typing).outcome, Gate::Outcome::asks_for_paste);
  EXPECT_EQ(gate.judge(base::Key{"ctrl+shift+v", true}, typing).outcome, Gate::Outcome::dropped);
}

TEST(SlowMotion, WindsDownWhenIdleAndWakes) {
  exhibit::SlowMotion motion({});
  for (int tick = 0; tick < 300; ++tick) motion.tick({.is_idle = true});
  const float drift = motion.drift();
  motion.tick({.is_idle = true});
  EXPECT_TRUE(motion.liveliness() == 0 && drift > 0 && motion.drift() == drift && motion.wander() == base::Point{});
  motion.wake();
  EXPECT_EQ(motion.liveliness(), 1);
}

// row_for() asserts this at compile time.
TEST(EnumTable, NeedsExactlyOneRowForEachValue) {
  enum class Fruit : std::uint8_t { apple, pear, count };
  using Row = std::pair<Fruit, int>;
  const auto fits = [](auto... fruits) { return base::has_one_row_each<&Row::first>(std::array{Row{fruits, 0}...}); };
  EXPECT_TRUE(fits(Fruit::pear, Fruit::apple));
  EXPECT_FALSE(fits(Fruit::apple));
  EXPECT_FALSE(fits(Fruit::apple, Fruit::apple));
  EXPECT_FALSE(fits(Fruit::apple, Fruit::count));
  EXPECT_FALSE(fits(Fruit::apple, Fruit::pear, Fruit::pear));
}

TEST(Controls, EachHasWordsAndDoesSomethingUnlessItIsDragged) {
  for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
    const std::string key = row.words.empty() ? "label." + std::string(row.id) : std::string(row.words);
    EXPECT_TRUE(exhibit::english().has(key) || exhibit::english().has("does." + std::string(row.id))) << row.id;
    const bool acts = row.on_press != nullptr || row.on_key != nullptr || row.on_submit != nullptr ||
                      row.sheet != exhibit::Sheet::none;
    EXPECT_EQ(acts, row.id != "speed" && row.id != "timeline" && row.id != "creature") << row.id;
  }
}

}  // namespace
}  // namespace vivarium::tests
