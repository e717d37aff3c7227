// The states to draw with, under a rule that has several.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {

void palette(const Page& page, Rect& area) {
  constexpr float padding = (toolbar_height - theme::button_height) / 2;
  constexpr float side = theme::button_height;
  const life::Rule& rule = page.lab.board().rule();
  const exhibit::Tool tool = page.lab.editor.tool();
  if (rule.states() == 2 || (tool != exhibit::Tool::draw && tool != exhibit::Tool::what_if)) return;
  const life::State pen = page.lab.editor.pen();
  const auto title_of = [&](life::State state) {
    const std::string title = state_title(page.words, rule, state);
    return rule.traits().states[state].is_fading && rule.states() > 3 ? fmt::format("{} {}", title, state - 1) : title;
  };

  const float length = side * static_cast<float>(rule.states() - 1);
  const float name_width = std::min(150 * page.canvas.text_zoom(), area.w / 3);
  Rect bar = ui::cut_bottom(area, toolbar_height, 8);
  bar.w = std::min({bar.w, length + name_width + 2 * padding, 10.5F * side + name_width});
  page.ui.backdrop("states", bar);
  page.canvas.box(bar, theme::toolbar);
  Rect row = bar.inset(padding);
  text_block(page, ui::cut_right(row, name_width).inset(8, 0), title_of(pen), theme::control);
  const std::vector<ui::Color> colors = swatch_colors(rule, page.canvas.palette());
  page.ui.scroll("palette", ui::Axis::horizontal, row.inset(0, -padding), length, side, [&] {
    for (int number = 1; number < rule.states(); ++number) {
      const auto state = static_cast<life::State>(number);
      const Rect place{row.x + side * static_cast<float>(number - 1), row.y, side, side};
      const std::string title = title_of(state);
      if (ui::button(page.ui, fmt::format("state.{}", number), place,
                     {.emphasis = Emphasis::quiet, .selected = state == pen, .name = title}))
        page.request(command::choose_pen(state));
      swatch(page.canvas, place.inset(side * 0.24F), colors[state]);
    }
  });
}

}  // namespace vivarium::screens
