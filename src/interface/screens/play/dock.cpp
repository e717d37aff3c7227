// Play's dock: a few large keys in two groups, for the board and for where to go.
#include "interface/screens/play/play_parts.h"

namespace vivarium::screens {
namespace {

constexpr float key_width = 132;
constexpr float key_height = 104;
constexpr float dock_padding = 9;
constexpr float between_groups = 16;

struct DockKey {
  Action action{};
  const base::Icon* icon = nullptr;
  std::string label;  // if not the action's own
};
using KeyGroup = std::vector<DockKey>;

std::array<KeyGroup, 2> dock_keys(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const bool running = page.exhibit.play().simulation().running();
  std::array<KeyGroup, 2> groups{
      KeyGroup{{Action::pause_play, running ? &icons.bars : &icons.play, running ? page.words["lab.pause"] : ""},
               {Action::clear_play, &icons.eraser},
               {Action::mirror, &icons.mirror},
               {Action::worlds, &icons.layers}},
      KeyGroup{{Action::challenges, &icons.flag}, {Action::carry_to_lab, &icons.flask}}};
  if (is_offered(Action::share, page.exhibit)) groups.front().push_back({Action::share, &icons.share});
  if (has_effect(Action::language, page.exhibit))
    groups.back().push_back({Action::language, &icons.globe, page.words.uppercase(page.words.code())});
  return groups;
}

float key_count(const std::array<KeyGroup, 2>& groups) {
  return static_cast<float>(groups.front().size() + groups.back().size());
}

}  // namespace

Rect dock_area(const Page& page) {
  const float unit = visitor_unit(page);
  const float width = (key_count(dock_keys(page)) * key_width + 4 * dock_padding + between_groups) * unit;
  const float height = (key_height + 2 * dock_padding) * unit;
  const float margin = std::min(36 * unit, page.area.w / 48);
  return Rect::around({page.area.center().x, page.area.bottom() - margin - height / 2},
                      std::min(width, page.area.w - 2 * margin), height);
}

void dock(const Page& page) {
  const float unit = visitor_unit(page);
  const std::array<KeyGroup, 2> groups = dock_keys(page);
  Rect rest = dock_area(page);
  const float width = (rest.w - (4 * dock_padding + between_groups) * unit) / key_count(groups);
  page.ui.interact("dock", rest, true, ui::Role::backdrop);
  for (const KeyGroup& group : groups) {
    Rect bar =
        ui::cut_left(rest, static_cast<float>(group.size()) * width + 2 * dock_padding * unit, between_groups * unit);
    page.canvas.box(bar, {theme::toolbar.fill.faded(0.96F), theme::border, 26 * unit});
    bar = bar.inset(dock_padding * unit);
    for (const DockKey& key : group) {
      ui::Button button = button_for(page, key.action, Emphasis::quiet, key.icon);
      if (!key.label.empty()) button.label = key.label;
      button.selected |= key.action == Action::language && page.session.dialogs.sheet() == exhibit::Sheet::language;
      button.style = theme::for_visitors.sized(theme::for_visitors.size * unit);
      button.stacked = true;
      action_button(page, ui::cut_left(bar, width).inset(2 * unit, 0), key.action, button);
    }
  }
}

}  // namespace vivarium::screens
