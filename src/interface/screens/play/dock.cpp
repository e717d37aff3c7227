// Play's dock: a few large keys in two groups, for the board and for where to go.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/play/play_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

constexpr float key_width = 132;
constexpr float narrowest_key = 98;
constexpr float key_height = 104;
constexpr float dock_padding = 9;
constexpr float between_groups = 16;

std::vector<KeyGroup> dock_keys(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const bool running = page.exhibit.play().simulation().running();
  std::vector<KeyGroup> groups{
      KeyGroup{{Control::pause_play, running ? &icons.bars : &icons.play, running ? page.words["lab.pause"] : ""},
               {Control::clear_play, &icons.eraser},
               {Control::mirror, &icons.mirror},
               {Control::worlds, &icons.layers},
               {Control::things, &icons.spark},
               {Control::share, &icons.share}},
      KeyGroup{{Control::challenges, &icons.flag},
               {Control::carry_to_lab, &icons.flask},
               {Control::language, &icons.globe, page.words.uppercase(page.words.code())},
               {Control::access, &icons.access}}};
  for (KeyGroup& group : groups) group = offered_keys(page, group);
  std::erase_if(groups, [](const KeyGroup& group) { return group.empty(); });
  return groups;
}

// The most wanted first.
KeyGroup phone_dock_keys(const Page& page) {
  KeyGroup keys;
  for (const KeyGroup& group : dock_keys(page)) keys.insert(keys.end(), group.begin(), group.end());
  std::ranges::stable_partition(keys, [](const Key& key) {
    return key.control == Control::worlds || key.control == Control::things || key.control == Control::clear_play;
  });
  for (Key& key : keys) {
    if (key.control == Control::language) key.label.clear();
  }
  keys.push_back({Control::menu, &ui::icons().more});
  return keys;
}

Rect phone_dock(const Page& page) {
  Rect rest = page.area.inset(theme::phone_margin, 6);
  return Rect::around(ui::cut_bottom(rest, key_bar_height).center(), std::min(rest.w, 640.F), key_bar_height);
}

float dock_margin(const Page& page) { return std::min(36 * visitor_unit(page), page.area.w / 48); }

struct DockLayout {
  Rect area;
  std::vector<Rect> bars;  // one for each group
};

// Side by side, or one above the other where the keys would be too narrow for their labels.
DockLayout dock_layout(const Page& page, const std::vector<KeyGroup>& groups) {
  const float unit = visitor_unit(page);
  const float padding = 2 * dock_padding * unit;
  const float margin = dock_margin(page);
  const float room = page.area.w - 2 * margin;
  const auto count = static_cast<float>(groups.size());
  float keys = 0;
  for (const KeyGroup& group : groups) keys += static_cast<float>(group.size());
  const float frames = count * padding + std::max(count - 1, 0.F) * between_groups * unit;
  const float width = std::min(key_width * unit * page.canvas.text_zoom(), (room - frames) / std::max(keys, 1.F));
  const bool is_stacked = width < narrowest_key * unit * page.canvas.text_zoom() && groups.size() > 1;
  const float row_height = (is_stacked ? 0.78F : 1.F) * key_height * unit + padding;
  const float height = is_stacked ? 2 * row_height + padding / 2 : row_height;
  DockLayout layout{Rect::around({page.area.center().x, page.area.bottom() - margin - height / 2},
                                 is_stacked ? room : keys * width + frames, height)};
  Rect rest = layout.area;
  for (const KeyGroup& group : groups) {
    layout.bars.push_back(
        is_stacked ? ui::cut_top(rest, row_height, padding / 2)
                   : ui::cut_left(rest, static_cast<float>(group.size()) * width + padding, between_groups * unit));
  }
  return layout;
}

void key_group(const Page& page, Rect bar, const KeyGroup& group) {
  const float unit = visitor_unit(page);
  const exhibit::Sheet open = page.session.dialogs.sheet();
  page.canvas.box(bar, {theme::toolbar.fill.faded(0.96F), theme::border, 26 * unit});
  bar = bar.inset(dock_padding * unit);
  const float width = bar.w / static_cast<float>(group.size());
  for (const Key& key : group) {
    ui::Button button = button_for(page, key);
    button.emphasis = Emphasis::quiet;
    button.selected |= open != exhibit::Sheet::none && open == info(key.control).sheet;
    button.style = theme::for_visitors.sized(theme::for_visitors.size * unit);
    button.stacked = true;
    control_button(page, ui::cut_left(bar, width).inset(2 * unit, 0), key.control, button);
  }
}

}  // namespace

Rect dock_area(const Page& page) { return page.is_phone ? phone_dock(page) : dock_layout(page, dock_keys(page)).area; }

void play_menu(const Page& page, Rect& rest) {
  if (holds(exhibit::Screen::lab, page.exhibit)) {  // with More hidden
    lab_menu(page, rest);
    return;
  }
  KeyGroup keys = phone_dock_keys(page);
  const KeyGroup on_screen = fitting_keys(page, phone_dock(page), keys);
  std::erase_if(keys, [&](const Key& key) { return std::ranges::count(on_screen, key.control, &Key::control) > 0; });
  keys.insert(keys.begin(), {Control::undo_play, &ui::icons().undo});
  keys.push_back({Control::home, &ui::icons().left});
  menu_buttons(page, rest, keys);
}

void dock(const Page& page) {
  if (page.is_phone) {
    key_bar(page, phone_dock(page), phone_dock_keys(page));
    return;
  }
  const std::vector<KeyGroup> groups = dock_keys(page);
  const DockLayout layout = dock_layout(page, groups);
  page.ui.backdrop("dock", layout.area);
  for (std::size_t index = 0; const KeyGroup& group : groups) key_group(page, layout.bars.at(index++), group);
}

Rect short_dock(const Page& page, KeyGroup keys, const Key& main) {
  if (page.is_phone) {
    keys.push_back({main.control, main.icon, main.label, Emphasis::primary});
    key_bar(page, phone_dock(page), keys);
    return phone_dock(page);
  }
  constexpr float main_keys = 2.3F;  // as wide as so many
  const float unit = visitor_unit(page);
  const float padding = 2 * dock_padding * unit;
  keys = offered_keys(page, keys);
  const auto count = static_cast<float>(keys.size());
  const float shares = count + (page.offers(main.control) ? main_keys : 0);
  const float frames = padding + (page.offers(main.control) ? between_groups * unit : 0);
  const float width =
      std::min(key_width * unit * page.canvas.text_zoom(), (page.area.w - 2 * dock_margin(page) - frames) / shares);
  const float height = key_height * unit + padding;
  const Rect area = Rect::around({page.area.center().x, page.area.bottom() - dock_margin(page) - height / 2},
                                 shares * width + frames, height);
  page.ui.backdrop("dock", area);
  Rect rest = area;
  key_group(page, ui::cut_left(rest, count * width + padding, between_groups * unit), keys);
  ui::Button button = button_for(page, main);
  button.emphasis = Emphasis::primary;
  button.style = theme::for_visitors.sized(28 * unit);
  control_button(page, rest, main.control, button);
  return area;
}

}  // namespace vivarium::screens
