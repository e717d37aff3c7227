// The bars that float over the board: the tools, the view, and above the tools the controls of the one in hand.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Tool;

constexpr float bar_padding = (toolbar_height - theme::button_height) / 2;
constexpr float bar_gap = 4;

using Buttons = std::vector<std::pair<Action, ui::Button>>;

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
  for (const auto& [action, button] : buttons) width += width_in_bar(page, button) + bar_gap;
  return width;
}

void bar(const Page& page, Rect area, std::string_view id, const Buttons& buttons) {
  if (buttons.empty()) return;
  page.ui.interact(id, area, true, ui::Role::backdrop);
  page.canvas.box(area, theme::toolbar);
  area = area.inset(bar_padding, std::min(bar_padding, (area.h - 52) / 2));
  for (const auto& [action, button] : buttons)
    action_button(page, ui::cut_left(area, width_in_bar(page, button), bar_gap), action, button);
}

// In groups, each with a bar of its own.
std::vector<Buttons> tool_controls(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const auto with = [&](Action action, const base::Icon* icon = nullptr) {
    return std::pair{action, button_for(page, action, Emphasis::quiet, icon)};
  };
  const auto bare = [&](Action action, const base::Icon& icon) {
    return std::pair{action, icon_button_for(page, action, icon)};
  };
  const Buttons clipboard{with(Action::select_all), with(Action::cut), with(Action::copy), with(Action::paste),
                          with(Action::remove)};
  Buttons in_hand{with(Action::rotate, &icons.rotate), with(Action::flip, &icons.flip),
                  with(Action::advance, &icons.step)};
  switch (page.lab.editor.tool()) {
    case Tool::move: return {Buttons{bare(Action::zoom_out, icons.minus), bare(Action::zoom_in, icons.plus)}};
    case Tool::stamp: return {in_hand};
    case Tool::select:
      if (page.lab.editor.selection.box().empty() ||
          (page.lab.editor.stroke_end() && page.lab.editor.dragged() == life::Cell{}))
        return {clipboard};
      in_hand.insert(in_hand.end(), {with(Action::fill, &icons.dice), with(Action::remove_outside, &icons.crop)});
      return {clipboard, in_hand};
    default: break;
  }
  if (!has_effect(Action::stop_comparing, page.exhibit)) return {};
  return {Buttons{with(Action::stop_comparing, &icons.cross)}};
}

// With small labels, under their icons if they have any.
Buttons compact(Buttons buttons) {
  for (auto& [action, button] : buttons) {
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

ToolbarPlaces toolbars(const Page& page, Rect area) {
  const float bottom = area.bottom();
  const ui::Icons& icons = ui::icons();
  Buttons tools;
  Buttons view;
  for (const auto& [action, icon] : {std::pair{Action::draw_tool, &icons.pencil},
                                     {Action::erase_tool, &icons.eraser},
                                     {Action::stamp_tool, &icons.stamp},
                                     {Action::select_tool, &icons.select},
                                     {Action::move_tool, &icons.move},
                                     {Action::why_tool, &icons.lens},
                                     {Action::what_if_tool, &icons.fork}}) {
    tools.emplace_back(action, button_for(page, action, Emphasis::quiet, icon));
  }
  for (const auto& [action, icon] : {std::pair{Action::undo, &icons.undo},
                                     {Action::redo, &icons.redo},
                                     {Action::follow, &icons.follow},
                                     {Action::fit, &icons.fit}}) {
    view.emplace_back(action, icon_button_for(page, action, *icon));
  }
  tools = offered(page, tools);
  view = offered(page, view);
  // Labels go under their icons where there is no room beside them, and then give way, that of the tool in hand last.
  const auto fits = [&](const Buttons& buttons) {
    return bar_width(page, buttons) + bar_width(page, view) + theme::gap < area.w;
  };
  for (const float size : {13.F, 13 / page.canvas.text_zoom()}) {  // labels matter more than their size
    Buttons stacked = compact(tools);
    for (auto& [action, button] : stacked) button.style.size = size;
    if (!fits(tools) && fits(stacked)) tools = stacked;
  }
  for (const bool selected : {false, true}) {
    if (fits(tools)) break;
    for (auto& [action, button] : tools) {
      if (button.selected == selected) button.label = {};
    }
  }

  Rect row = ui::cut_bottom(area, toolbar_height, 8);
  bar(page, ui::cut_left(row, bar_width(page, tools)), "tools", tools);
  const Rect beside = lab_layout(page).strip_has_tool_controls ? Rect{} : control_bars(page, area);
  bar(page, ui::cut_right(row, bar_width(page, view)), "view", view);
  constexpr float readout_width = 300;
  return {{area.x, area.bottom(), area.w, bottom - area.bottom()}, beside.w > readout_width ? beside : area};
}

}  // namespace vivarium::screens
