// The bars that float over the board: the tools, the view, and above the tools the controls of the one in hand.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Tool;

constexpr float bar_padding = (toolbar_height - theme::button_height) / 2;
constexpr float bar_gap = 4;

using Buttons = std::vector<std::pair<Control, ui::Button>>;

float width_in_bar(const Page& page, const ui::Button& button) {
  const float icon_width = page.area.w < 900 || (page.wide && page.area.w < 1240) ? 44 : theme::button_height - bar_gap;
  if (button.stacked) return std::max(button_width(page.canvas, button, 7), 56.F);
  return button.label.empty() ? icon_width : button_width(page.canvas, button, button.style.size < 16 ? 9 : 18);
}

Buttons offered(const Page& page, Buttons buttons) {
  std::erase_if(buttons, [&](const auto& button) { return !page.offers(button.first); });
  return buttons;
}

float bar_width(const Page& page, const Buttons& buttons) {
  if (buttons.empty()) return 0;
  float width = 2 * bar_padding - bar_gap;
  for (const auto& [control, button] : buttons) width += width_in_bar(page, button) + bar_gap;
  return width;
}

void bar(const Page& page, Rect area, std::string_view id, const Buttons& buttons) {
  if (buttons.empty()) return;
  page.ui.backdrop(id, area);
  page.canvas.box(area, theme::toolbar);
  area = area.inset(bar_padding, std::min(bar_padding, (area.h - 52) / 2));
  for (const auto& [control, button] : buttons)
    control_button(page, ui::cut_left(area, width_in_bar(page, button), bar_gap), control, button);
}

// In groups, each with a bar of its own.
std::vector<Buttons> tool_controls(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const auto with = [&](Control control, const base::Icon* icon = nullptr) {
    return std::pair{control, button_for(page, control, Emphasis::quiet, icon)};
  };
  const auto bare = [&](Control control, const base::Icon& icon) {
    return std::pair{control, icon_button_for(page, control, icon)};
  };
  const Buttons clipboard{with(Control::select_all), with(Control::cut), with(Control::copy), with(Control::paste),
                          with(Control::remove)};
  Buttons in_hand{with(Control::rotate, &icons.rotate), with(Control::flip, &icons.flip),
                  with(Control::retreat, &icons.back), with(Control::advance, &icons.step)};
  switch (page.lab.editor.tool()) {
    case Tool::move: return {Buttons{bare(Control::zoom_out, icons.minus), bare(Control::zoom_in, icons.plus)}};
    case Tool::stamp: return {in_hand};
    case Tool::select:
      if (page.lab.editor.selection.box().empty() ||
          (page.lab.editor.stroke_end() && page.lab.editor.dragged() == life::Cell{}))
        return {clipboard};
      in_hand.insert(in_hand.end(), {with(Control::fill, &icons.dice), with(Control::remove_outside, &icons.crop)});
      return {clipboard, in_hand};
    default: break;
  }
  if (!has_effect(Control::stop_comparing, page.exhibit)) return {};
  return {Buttons{with(Control::stop_comparing, &icons.cross)}};
}

// With small labels, under their icons if they have any.
Buttons compact(Buttons buttons) {
  for (auto& [control, button] : buttons) {
    button.stacked = button.icon != nullptr && !button.label.empty();
    if (!button.label.empty()) button.style.size = button.stacked ? 13 : 15;
  }
  return buttons;
}

std::vector<Buttons> offered_tool_controls(const Page& page) {
  std::vector<Buttons> groups = tool_controls(page);
  for (Buttons& group : groups) group = offered(page, group);
  std::erase_if(groups, [](const Buttons& group) { return group.empty(); });
  return groups;
}

// Side by side if they fit, and otherwise one above the other. Cuts what it uses off the bottom of `area`, and gives
// what is left of the last row.
Rect control_bars(const Page& page, Rect& area) {
  constexpr float gap = 8;
  const std::vector<Buttons> groups = offered_tool_controls(page);
  float width = -gap;
  for (const Buttons& group : groups) width += bar_width(page, group) + gap;
  Rect row;
  for (const Buttons& group : groups) {
    const Buttons controls = width > area.w ? compact(group) : group;
    if (bar_width(page, controls) > row.w) row = ui::cut_bottom(area, toolbar_height, gap);
    bar(page, ui::cut_left(row, bar_width(page, controls), gap), &group == groups.data() ? "tool" : "selection",
        controls);
  }
  return row;
}

// One row, for whatever matters most now. Gives what it covers.
Rect phone_strip(const Page& page, Rect area) {
  const float bottom = area.bottom();
  const std::vector<Buttons> groups = offered_tool_controls(page);
  if (groups.empty()) palette(page, area);
  if (!groups.empty()) {
    const Rect row = ui::cut_bottom(area, toolbar_height);
    page.canvas.box(row, theme::toolbar);
    sideways(page, "tool", row.inset(bar_padding), [&](Rect& rest) {
      for (const Buttons& group : groups) {
        for (auto [control, button] : group) {
          if (button.label.empty()) button.label = button.name;
          control_button(
              page, ui::cut_left(rest, std::max(button_width(page.canvas, button, 14), theme::button_height), bar_gap),
              control, button);
        }
      }
    });
  } else if (area.bottom() == bottom && page.offers(Control::timeline) && !page.session.lessons.lesson() &&
             !page.lab.simulation.running() &&
             page.lab.document().furthest() > page.lab.document().start().generation()) {
    page.canvas.box({area.x, bottom - theme::button_height, area.w, theme::button_height}, theme::toolbar);
    timeline(page, ui::cut_bottom(area, theme::button_height));
  }
  return {area.x, area.bottom(), area.w, bottom - area.bottom()};
}

}  // namespace

void tool_controls_in_strip(const Page& page, Rect& strip) {
  constexpr float gap = 4;
  std::vector<Buttons> groups = offered_tool_controls(page);
  float width = 0;
  for (Buttons& group : groups) {
    group = compact(group);
    width = std::max(width, bar_width(page, group));
  }
  if (groups.empty()) return;
  Rect rest = ui::cut_left(strip, width, theme::gap);
  const float height = (rest.h + gap) / static_cast<float>(groups.size()) - gap;
  for (const Buttons& group : groups) {
    const Rect row = ui::cut_top(rest, height, gap);
    bar(page, {row.x, row.y, bar_width(page, group), row.h}, &group == groups.data() ? "tool" : "selection", group);
  }
}

std::vector<Key> tool_keys() {
  const ui::Icons& icons = ui::icons();
  return {{Control::draw_tool, &icons.pencil}, {Control::erase_tool, &icons.eraser},
          {Control::stamp_tool, &icons.stamp}, {Control::select_tool, &icons.select},
          {Control::move_tool, &icons.move},   {Control::why_tool, &icons.lens},
          {Control::what_if_tool, &icons.fork}};
}

std::vector<Key> view_keys() {
  const ui::Icons& icons = ui::icons();
  return {{Control::undo, &icons.undo},
          {Control::redo, &icons.redo},
          {Control::follow, &icons.follow},
          {Control::fit, &icons.fit}};
}

ToolbarPlaces toolbars(const Page& page, Rect area) {
  if (page.is_phone) return {phone_strip(page, area), {}};
  const float bottom = area.bottom();
  Buttons tools;
  Buttons view;
  for (const Key& key : tool_keys())
    tools.emplace_back(key.control, button_for(page, key.control, Emphasis::quiet, key.icon));
  for (const Key& key : view_keys()) view.emplace_back(key.control, icon_button_for(page, key.control, *key.icon));
  tools = offered(page, tools);
  view = offered(page, view);
  // Labels go under their icons where there is no room beside them, and then give way, that of the tool in hand last.
  const auto fits = [&](const Buttons& buttons) {
    return bar_width(page, buttons) + bar_width(page, view) + theme::gap < area.w;
  };
  for (const float size : {13.F, 13 / page.canvas.text_zoom()}) {  // labels matter more than their size
    Buttons stacked = compact(tools);
    for (auto& [control, button] : stacked) button.style.size = size;
    if (!fits(tools) && fits(stacked)) tools = stacked;
  }
  for (const bool selected : {false, true}) {
    if (fits(tools)) break;
    for (auto& [control, button] : tools) {
      if (button.selected == selected) button.label = {};
    }
  }

  Rect row = ui::cut_bottom(area, toolbar_height, 8);
  bar(page, ui::cut_left(row, bar_width(page, tools)), "tools", tools);
  palette(page, area);
  const Rect beside = lab_layout(page).strip_has_tool_controls ? Rect{} : control_bars(page, area);
  bar(page, ui::cut_right(row, bar_width(page, view)), "view", view);
  constexpr float readout_width = 300;
  return {{area.x, area.bottom(), area.w, bottom - area.bottom()}, beside.w > readout_width ? beside : area};
}

}  // namespace vivarium::screens
