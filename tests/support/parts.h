// What the tests of single parts start from.
#pragma once

#include <gmock/gmock.h>

#include "exhibit/lab/workspace.h"

namespace vivarium::tests {

inline std::shared_ptr<const exhibit::Source> source_of(std::string_view text) {
  return std::make_shared<const exhibit::Source>(exhibit::Source::from(formats::parse_pattern(text), ""));
}

inline constexpr std::string_view glider_text = "bo$2bo$3o!";
inline constexpr exhibit::Viewport test_viewport{{0, 0, 800, 600}, {0, 0, 800, 600}};

// A glider in a lab with no screen.
struct GliderWorkspace : exhibit::Workspace {
  GliderWorkspace() : Workspace(source_of(glider_text), {}, 1) { lab.camera().set_viewport(test_viewport); }

  void finish() {
    tasks.collect(base::WaitPolicy::endless);
    lab.simulation.collect(base::WaitPolicy::endless);
  }
  int population() const { return static_cast<int>(lab.board().population()); }
  void tap(life::Cell cell) {
    lab.editor.begin_stroke(0, cell);
    lab.editor.end_stroke(0);
    finish();
  }
};

}  // namespace vivarium::tests
