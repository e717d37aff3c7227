#include "interface/screens/page.h"

namespace vivarium::screens {

ui::Button button_for(const Page& page, Action action, Emphasis emphasis, const base::Icon* icon) {
  return {.label = page.words[fmt::format("label.{}", info(action).id)],
          .icon = icon,
          .emphasis = emphasis,
          .enabled = has_effect(action, page.exhibit),
          .selected = is_selected(action, page.exhibit)};
}

ui::Button icon_button_for(const Page& page, Action action, const base::Icon& icon, Emphasis emphasis) {
  ui::Button button = button_for(page, action, emphasis, &icon);
  button.label = {};
  return button;
}

void language_button(const Page& page, Rect& row, ui::Color ground) {
  if (!has_effect(Action::language, page.exhibit)) return;
  const std::string code = page.words.uppercase(page.words.code());
  const ui::Button button{.label = code,
                          .icon = &ui::icons().globe,
                          .emphasis = ground.a > 0 ? Emphasis::normal : Emphasis::quiet,
                          .style = theme::control.in(ground.a > 0 ? theme::text : theme::muted)};
  const Rect area = ui::cut_right(row, button_width(page.canvas, button, 16), 6);
  page.canvas.box(area, {ground, {}, theme::button_radius});
  action_button(page, area, Action::language, button);
}

std::vector<std::pair<Action, Rect>> offered_columns(const Page& page, Rect area, float gap,
                                                     std::vector<std::pair<Action, float>> weights) {
  std::erase_if(weights, [&](const auto& column) { return !page.offers(column.first); });
  float all = 0;
  for (const auto& [action, weight] : weights) all += weight;
  const float room = area.w - gap * (static_cast<float>(weights.size()) - 1);
  std::vector<std::pair<Action, Rect>> columns;
  columns.reserve(weights.size());
  for (const auto& [action, weight] : weights)
    columns.emplace_back(action, ui::cut_left(area, room * weight / all, gap));
  return columns;
}

void action_button(const Page& page, Rect area, Action action, const ui::Button& button) {
  if (page.offers(action) && ui::button(page.ui, info(action).id, area, button)) page.request(action);
}

}  // namespace vivarium::screens
