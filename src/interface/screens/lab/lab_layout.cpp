#include "interface/screens/lab/lab_layout.h"

#include "interface/ui/layout.h"

namespace vivarium::screens {
namespace {

using ui::Rect;

constexpr float widest_stack = 1.15F;    // width over height
constexpr float readable_scale = 0.74F;  // below it, parts give way before the type shrinks further
constexpr float card_height = 124;

LabLayout side_by_side(Rect window) {
  const bool low = window.h < 1000;
  LabLayout layout;
  Rect rest = window.inset(low ? 24 : 32, 0);
  const float gap = low ? 16 : 24;
  layout.header = ui::cut_top(rest, low ? 72 : 84);
  ui::cut_bottom(rest, low ? 22 : 38);
  layout.presets = ui::cut_bottom(rest, card_height, gap);
  layout.panel = ui::cut_right(rest, 432, gap);
  layout.timeline = ui::cut_bottom(rest, low ? 48 : 64, low ? 8 : 12);
  layout.board = rest;

  constexpr float rules_height = 308;
  layout.controls = layout.panel.inset(24);
  const float row_gap = (layout.controls.h - control_rows_height - rules_height) / 5;
  if (row_gap >= 12) layout.rules = ui::cut_bottom(layout.controls, rules_height, row_gap);
  layout.controls.h = std::min(layout.controls.h, control_rows_height + 4 * 60);
  return layout;
}

LabLayout stacked(Rect window) {
  constexpr float gap = 14;
  const bool low = window.h < 1120 || window.w < 700;
  LabLayout layout;
  Rect rest = window.inset(20, 0);
  layout.header = ui::cut_top(rest, low ? 68 : 82);
  ui::cut_bottom(rest, low ? 18 : 32);
  if (window.h >= 1300 && window.w >= 780) layout.rules = ui::cut_bottom(rest, 162, gap);
  layout.presets = ui::cut_bottom(rest, card_height, gap);
  layout.form = low ? PanelForm::compact : PanelForm::stacked;
  layout.panel = ui::cut_bottom(rest, low ? 212 : 352, gap);
  layout.controls = layout.panel.inset(20, low ? 18 : 20);
  layout.timeline = ui::cut_bottom(rest, low ? 44 : 52, 8);
  layout.board = rest;
  return layout;
}

}  // namespace

LayoutScale layout_scale(const base::Resize& window, float enlargement) {
  const Rect pixels = Rect::of(window.size);
  const bool wide = pixels.w > widest_stack * pixels.h;
  const auto to_fit = [&](float width, float height) { return std::min(pixels.w / width, pixels.h / height); };
  const float proportional = wide ? to_fit(1920, 1080) : to_fit(800, 1360);
  const float largest = wide ? to_fit(1100, 640) : to_fit(648, 760);  // the least room that the parts can do with
  return {wide, std::min(std::max(proportional, readable_scale * window.density) * enlargement, largest)};
}

LabLayout lab_layout(Rect window, bool wide) { return wide ? side_by_side(window) : stacked(window); }

}  // namespace vivarium::screens
