#include "interface/screens/lab/lab_layout.h"

#include "interface/screens/key_bar.h"

namespace vivarium::screens {
namespace {

constexpr float card_height = 124;

bool has_strip(const Page& page) {
  const bool has_cards = !page.exhibit.cards().empty() || page.exhibit.recovered();
  return page.session.lessons.lesson() || (has_cards && !page.session.aids.folded);
}

// A narrow lesson needs all of the row.
void cut_strip(const Page& page, Rect& rest, float gap, LabLayout& layout) {
  const bool has_access = page.offers(Control::access) && (!page.session.lessons.lesson() || rest.w >= 900);
  if (has_strip(page)) {
    layout.presets = ui::cut_bottom(rest, card_height, gap);
    if (has_access) layout.access = ui::cut_left(layout.presets, 92 * page.canvas.text_zoom(), 16);
  } else if (has_access && !page.wide) {
    layout.access = ui::cut_bottom(rest, 72, gap);
  }
}

bool has_rule_cards(const Page& page) { return page.offers(Control::rules) && !page.session.aids.folded; }

LabLayout side_by_side(const Page& page) {
  const bool low = page.area.h < 1000;
  LabLayout layout;
  Rect rest = page.area.inset(low || page.area.w < 1300 ? 24 : 32, 0);
  const float gap = low || page.area.w < 1300 ? 16 : 24;
  layout.header = ui::cut_top(rest, low ? 72 : 84);
  ui::cut_bottom(rest, low ? 22 : 38);
  cut_strip(page, rest, gap, layout);
  if (page.session.aids.folded && rest.w >= 1640) layout.form = PanelForm::row;
  layout.panel = layout.form == PanelForm::row ? ui::cut_bottom(rest, 88, 12) : ui::cut_right(rest, 432, gap);
  if (page.offers(Control::timeline)) layout.timeline = ui::cut_bottom(rest, low ? 48 : 64, low ? 8 : 12);
  layout.board = rest;

  constexpr float rules_height = 308;
  const auto rows = panel_rows(page);
  layout.controls = layout.panel.inset(24);
  if (layout.form == PanelForm::row) return layout;
  const auto count = static_cast<float>(rows.size());
  const float spare = layout.controls.h - height_of(rows, 0);
  const float height = std::min(rules_height * page.canvas.text_zoom(), spare - 12 * count);
  if (height >= rules_height && has_rule_cards(page))
    layout.rules = ui::cut_bottom(layout.controls, height, (spare - height) / count);
  layout.controls.h = std::min(layout.controls.h, height_of(rows, 60));
  return layout;
}

LabLayout stacked(const Page& page) {
  constexpr float gap = 14;
  const Rect window = page.area;
  const bool low = window.h < 1120 || window.w < 700;
  LabLayout layout;
  Rect rest = window.inset(20, 0);
  layout.header = ui::cut_top(rest, low ? 68 : 82);
  ui::cut_bottom(rest, low ? 18 : 32);
  const bool has_room_for_rules = window.h >= 1300 && window.w >= 780 * page.canvas.text_zoom();
  if (has_room_for_rules && has_rule_cards(page)) layout.rules = ui::cut_bottom(rest, 162, gap);
  cut_strip(page, rest, gap, layout);
  layout.strip_has_tool_controls = low && !layout.presets.empty() && !page.session.lessons.lesson();
  const bool is_compact = low || page.session.aids.folded;
  layout.form = is_compact ? PanelForm::compact : PanelForm::stacked;
  layout.panel = ui::cut_bottom(rest, is_compact ? 212 : height_of(panel_rows(page), 11.5F) + 40, gap);
  layout.controls = layout.panel.inset(20, is_compact ? 18 : 20);
  if (page.offers(Control::timeline)) layout.timeline = ui::cut_bottom(rest, low ? 44 : 52, 8);
  layout.board = rest;
  return layout;
}

// The lesson takes the header's place.
LabLayout for_a_phone(const Page& page) {
  constexpr float gap = 6;
  LabLayout layout{.form = PanelForm::keys};
  Rect rest = page.area.inset(theme::phone_margin, gap);
  layout.panel = page.wide ? ui::cut_right(rest, key_column_width, gap) : ui::cut_bottom(rest, key_bar_height, gap);
  const float lesson_height = page.wide ? 120 : 190;
  layout.header = ui::cut_top(rest, page.session.lessons.lesson() ? lesson_height : theme::button_height, gap);
  layout.board = rest;
  return layout;
}

}  // namespace

LabLayout lab_layout(const Page& page) {
  if (page.session.board_only) return {.board = page.stage};
  if (page.is_phone) return for_a_phone(page);
  return page.wide ? side_by_side(page) : stacked(page);
}

std::vector<std::pair<PanelRow, float>> panel_rows(const Page& page) {
  const auto offers_any = [&](std::initializer_list<Control> controls) {
    return std::ranges::any_of(controls, [&](Control control) { return page.offers(control); });
  };
  std::vector<std::pair<PanelRow, float>> rows{{PanelRow::status, 32.F}, {PanelRow::counters, 56.F}};
  if (offers_any({Control::restart, Control::toggle_running, Control::step_back, Control::step}))
    rows.emplace_back(PanelRow::transport, theme::button_height);
  if (offers_any({Control::reset, Control::randomize, Control::clear}))
    rows.emplace_back(PanelRow::board, theme::button_height);
  if (page.offers(Control::speed)) rows.emplace_back(PanelRow::speed, 66.F);
  return rows;
}

float height_of(const std::vector<std::pair<PanelRow, float>>& rows, float gap) {
  float total = -gap;
  for (const auto& [row, height] : rows) total += height + gap;
  return total;
}

}  // namespace vivarium::screens
