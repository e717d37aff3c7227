#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {

void section_label(const Page& page, Rect& rest, std::string_view key) {
  if (page.is_phone) {
    prose(page, rest, page.words[key], theme::label, 6);
  } else {
    page.canvas.text(ui::cut_top(rest, 16, theme::gap), page.words[key], theme::label);
  }
}

Rect close_place(const Page& page, Rect& title) {
  if (page.is_phone) return Rect::around(ui::cut_right(title, 84, 4).center(), 84, theme::button_height);
  return Rect::around(ui::cut_right(title, 24, 20).center(), theme::button_height, theme::button_height);
}

void close_button(const Page& page, Rect place, Control on_close) {
  const ui::Button in_words{.label = page.words["menu.close"],
                            .emphasis = Emphasis::quiet,
                            .style = theme::control.in(page.canvas.palette().live)};
  if (ui::button(page.ui, info(Control::go_back).id, place,
                 page.is_phone ? in_words : icon_button_for(page, Control::go_back, ui::icons().cross)))
    page.request(on_close);
}

void menu_buttons(const Page& page, Rect& rest, const std::vector<Key>& keys) {
  const std::vector<Key> shown = offered_keys(page, keys);
  if (shown.empty()) return;
  ui::flow(rest, shown, 165 * page.canvas.text_zoom(), theme::button_height, [&](Rect area, const Key& key) {
    if (!ui::button(page.ui, info(key.control).id, area, button_for(page, key))) return;
    page.request(command::close_sheet());
    page.request(key.control);
  });
  ui::cut_top(rest, 2 * theme::gap);
}

void question(const Page& page, Rect& rest, std::string_view id, std::string_view text) {
  prose(page, rest, text, theme::prose, 24);
  const auto [cancel, confirm] = ui::columns(ui::cut_top(rest, theme::button_height), theme::gap, 1, 1);
  control_button(page, cancel, Control::cancel, {.label = page.words[fmt::format("{}.cancel", id)]});
  if (ui::button(page.ui, id, confirm,
                 {.label = page.words[fmt::format("{}.confirm", id)], .emphasis = Emphasis::danger}))
    page.request(Control::confirm);
}

void typed_line(const Page& page, Rect area, std::string_view placeholder_key) {
  const exhibit::TextField& field = page.session.dialogs.field;
  const std::string_view text = field.text();
  const std::string before = std::string(text.substr(0, field.caret())) + field.composing();
  const ui::TextLine line{.before = before,
                          .after = text.substr(field.caret()),
                          .placeholder = page.words[placeholder_key],
                          .selected = field.suggested(),
                          .composing = field.composing()};
  if (const auto characters = ui::text_line(page.ui, area, line, page.memory.line_scrolled))
    page.request(command::move_caret(*characters));
}

std::optional<std::string_view> digit_pad(const Page& page, Rect& rest, std::string_view extra, bool enabled,
                                          bool can_erase) {
  const std::array<std::string_view, 12> keys{"1", "2", "3", "4", "5", "6", "7", "8", "9", extra, "0", ""};
  std::optional<std::string_view> pressed;
  ui::flow(rest, keys, rest.w / 3 - theme::gap, theme::button_height, [&](Rect area, const std::string_view& digits) {
    const bool erases = &digits == &keys.back();
    if (digits.empty() && !erases) return;
    const ui::Button button{.label = digits,
                            .icon = erases ? &ui::icons().backspace : nullptr,
                            .enabled = erases ? can_erase : enabled,
                            .style = theme::control.sized(20),
                            .name = page.words["key.backspace"]};
    if (ui::button(page.ui, fmt::format("pad.{}", erases ? "erase" : digits), area, button)) pressed = digits;
  });
  return pressed;
}

}  // namespace vivarium::screens
