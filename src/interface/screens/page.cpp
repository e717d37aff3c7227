#include "interface/screens/page.h"

namespace vivarium::screens {

Rect Page::dialog_room() const {
  Rect room = stage.inset(is_phone ? theme::phone_margin : 20);
  room.h -= static_cast<float>(exhibit.window.covered) / canvas.scale();
  return room;
}

void prose(const Page& page, Rect& rest, std::string_view text, const ui::TextStyle& style, float gap) {
  const ui::Paragraph paragraph = page.canvas.wrap(text, style, rest.w, 24);
  page.canvas.paragraph(ui::cut_top(rest, paragraph.height(), gap), paragraph);
}

void text_block(const Page& page, Rect area, std::string_view text, ui::TextStyle style, Align align) {
  style.leading = std::min(style.leading, 1.2F);
  const float least = page.is_phone ? theme::phone_text / theme::phone_scale : style.size;
  const auto lines =
      static_cast<std::size_t>(std::max(area.h / (std::max(0.8F * style.size, least) * style.leading), 1.F));
  ui::Paragraph block = page.canvas.wrap(text, style, area.w, lines, 0.6F);
  for (int tries = 0; tries < 12 && block.height() > area.h + 2 && block.lines.size() > 1; ++tries)
    block = page.canvas.wrap(text, block.style.sized(0.93F * block.style.size), area.w, lines, 1);
  page.canvas.paragraph(Rect::around(area.center(), area.w, block.height()), block, align);
}

void scrolling(const Page& page, std::string_view id, Rect view, Point padding,
               const std::function<void(Rect&)>& draw) {
  const float length = height_of(page, view.w - 2 * padding.x, draw) + 2 * padding.y;
  page.ui.scroll(id, ui::Axis::vertical, view, length, padding.y, [&] {
    Rect rest = view.inset(padding.x, padding.y);
    draw(rest);
  });
}

void sideways(const Page& page, std::string_view id, Rect row, const std::function<void(Rect&)>& draw) {
  Rect measured = row;
  height_of(page, 0, [&](Rect& /*rest*/) { draw(measured); });
  page.ui.scroll(id, ui::Axis::horizontal, row.inset(0, -6), measured.x - row.x, theme::button_height,
                 [&] { draw(row); });
}

ui::Button button_for(const Page& page, Control control, Emphasis emphasis, const base::Icon* icon) {
  const std::string& label = label_of(control, page.words);
  return {.label = label,
          .icon = icon,
          .emphasis = emphasis,
          .enabled = has_effect(control, page.exhibit),
          .selected = is_selected(control, page.exhibit),
          .name = label};
}

ui::Button icon_button_for(const Page& page, Control control, const base::Icon& icon, Emphasis emphasis) {
  ui::Button button = button_for(page, control, emphasis, &icon);
  button.label = {};
  return button;
}

void language_button(const Page& page, Rect& row, ui::Color ground) {
  if (!has_effect(Control::language, page.exhibit)) return;
  const std::string code = page.words.uppercase(page.words.code());
  const ui::Button button{.label = code,
                          .icon = &ui::icons().globe,
                          .emphasis = ground.a > 0 ? Emphasis::normal : Emphasis::quiet,
                          .style = theme::control.in(ground.a > 0 ? theme::text : theme::muted)};
  const Rect area = ui::cut_right(row, button_width(page.canvas, button, 16), 6);
  page.canvas.box(area, {ground, {}, theme::button_radius});
  control_button(page, area, Control::language, button);
}

void language_buttons(const Page& page, Rect& rest, float width, float height, const ui::TextStyle& style) {
  const exhibit::Languages& languages = page.exhibit.settings().languages;
  ui::flow(rest, languages.offered, width, height, [&](Rect area, const std::string& code) {
    const Words& words = *languages.at(code);
    const ui::Button button{.label = words.name(), .selected = code == page.words.code(), .style = style};
    if (ui::button(page.ui, widget_id(words), area, button)) page.request(command::choose_language(code));
  });
}

float height_of(const Page& page, float width, const std::function<void(Rect&)>& draw) {
  const auto inert = page.ui.inert();
  const auto unseen = page.canvas.fade(0);
  Rect rest{0, 0, width, 0};
  draw(rest);
  return rest.y;
}

std::vector<std::pair<Control, Rect>> offered_columns(const Page& page, Rect area, float gap,
                                                      std::vector<std::pair<Control, float>> weights) {
  std::erase_if(weights, [&](const auto& column) { return !page.offers(column.first); });
  float all = 0;
  for (const auto& [control, weight] : weights) all += weight;
  const float room = area.w - gap * (static_cast<float>(weights.size()) - 1);
  std::vector<std::pair<Control, Rect>> columns;
  columns.reserve(weights.size());
  for (const auto& [control, weight] : weights)
    columns.emplace_back(control, ui::cut_left(area, room * weight / all, gap));
  return columns;
}

void control_button(const Page& page, Rect area, Control control, const ui::Button& button) {
  if (page.offers(control) && ui::button(page.ui, info(control).id, area, button)) page.request(control);
}

}  // namespace vivarium::screens
