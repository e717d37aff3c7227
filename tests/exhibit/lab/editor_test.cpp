#include <gtest/gtest.h>

#include "support/parts.h"

namespace vivarium::tests {
namespace {

using exhibit::Tool;

TEST(Editor, StrokesThatOverlapInTimeAreOneStepOfUndo) {
  GliderWorkspace space;
  exhibit::Editor& editor = space.lab.editor;
  editor.begin_stroke(1, {4, 4});
  editor.begin_stroke(2, {4, 6});
  editor.extend_stroke(1, {7, 4});
  editor.end_stroke(1);
  editor.end_stroke(2);
  EXPECT_EQ(space.population(), 10);
  space.lab.changes.undo();
  EXPECT_EQ(space.population(), 5);
  EXPECT_FALSE(space.lab.changes.history.can_undo());
}

TEST(Editor, AChangeThatChangesNothingIsNoStep) {
  GliderWorkspace space;
  space.lab.editor.set_tool(Tool::erase);
  space.tap({6, 6});
  space.lab.editor.selection.set({5, 5, 3, 3});
  space.lab.editor.selection.clear_inside();
  space.finish();
  EXPECT_FALSE(space.lab.changes.history.can_undo());
}

TEST(Editor, LetsGoOfOneThingAtATime) {
  GliderWorkspace space;
  exhibit::Editor& editor = space.lab.editor;
  editor.set_tool(Tool::what_if);
  space.tap({5, 5});
  ASSERT_NE(space.lab.board().twin(), nullptr);
  EXPECT_TRUE(editor.let_go() && space.lab.board().twin() == nullptr && editor.tool() == Tool::what_if);
  EXPECT_TRUE(editor.let_go() && editor.tool() == Tool::draw);
  EXPECT_FALSE(editor.let_go());
}

TEST(BoardInput, TheLeftButtonDrawsAndTheOthersPan) {
  for (const base::Button button : {base::Button::left, base::Button::right}) {
    GliderWorkspace space;
    const double x = space.lab.camera().view().anchored_at({}).x;
    space.lab.input.follow({{.phase = base::Phase::down, .at = {100, 100}, .button = button}, {100, 100}});
    space.lab.input.follow({{.phase = base::Phase::up, .at = {156, 100}, .button = button}, {100, 100}});
    EXPECT_EQ(space.population(), button == base::Button::left ? 8 : 5);
    EXPECT_EQ(space.lab.camera().view().anchored_at({}).x - x, button == base::Button::left ? 0 : 56);
  }
}

TEST(Lab, GoingToAGenerationCanBeUndoneAndTheSameRuleIsNoChange) {
  GliderWorkspace space;
  space.lab.set_rule({});
  EXPECT_FALSE(space.lab.changes.history.can_undo());
  space.tasks.jump_to(1000);
  space.finish();
  EXPECT_EQ(space.lab.board().generation(), 1000U);
  space.lab.changes.undo();
  EXPECT_EQ(space.lab.board().generation(), 0U);
}

}  // namespace
}  // namespace vivarium::tests
