#include <gtest/gtest.h>

#include "exhibit/app/actions.h"
#include "exhibit/app/exhibit.h"

namespace vivarium::tests {
namespace {

using exhibit::Audience;
using exhibit::Screen;
using Gate = exhibit::InputGate;

const exhibit::ScreenBehavior& plain_screen(Screen screen) {
  static const exhibit::ScreenBehavior tour{Screen::tour, "", Audience::passer_by};
  static const exhibit::ScreenBehavior lab{Screen::lab, "", Audience::visitor};
  return screen == Screen::tour ? tour : lab;
}

TEST(Navigator, FadesAndTurnsBackFromTheSameMix) {
  exhibit::Navigator navigator(plain_screen, Screen::tour);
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

TEST(Session, NotesEachPresetOnceAndSubmitsTheOpenSheet) {
  const exhibit::Settings settings;
  const exhibit::FileAccess access;
  exhibit::Session session(settings, access, {}, exhibit::preset_with_id("block").source, 1);
  for (const char* typed : {"acorn", "glider", "acorn"}) {
    session.dialogs.toggle(exhibit::Sheet::patterns);
    session.dialogs.field.type(typed);
    session.submit();
  }
  EXPECT_EQ(session.activity().presets, (std::vector<std::string>{"acorn", "glider"}));
  EXPECT_EQ(session.lab.document().active_preset(), "acorn");
}

TEST(Actions, EachHasItsRow) {
  for (auto index = std::size_t{0}; index <= static_cast<std::size_t>(exhibit::Action::set_clock); ++index) {
    const auto action = static_cast<exhibit::Action>(index);
    EXPECT_TRUE(info(action).action == action && info(action).perform != nullptr) << index;
  }
}

}  // namespace
}  // namespace vivarium::tests
