#include "interface/screens/key_bar.h"

#include <numeric>

namespace vivarium::screens {
namespace {

constexpr float key_bar_padding = 4;

bool is_column(Rect bar) { return bar.h > bar.w; }

ui::Button stacked_key(const Page& page, const Key& key) {
  ui::Button button = button_for(page, key);
  const exhibit::Sheet open = page.session.dialogs.sheet();
  if (key.emphasis == Emphasis::normal) button.emphasis = Emphasis::quiet;
  button.selected |= open != exhibit::Sheet::none && open == info(key.control).sheet;
  button.stacked = true;
  return button;
}

// Along the bar. Larger text gets only the room that is left over.
float least_length(const Page& page, Rect bar, const Key& key) {
  if (is_column(bar)) return key_bar_height - 2 * key_bar_padding;
  ui::Button button = stacked_key(page, key);
  button.style.size = theme::phone_text / theme::phone_scale / page.canvas.text_zoom();
  if (key.emphasis == Emphasis::primary) button.style.face = base::Face::semibold;
  return std::max(button_width(page.canvas, button, 6), theme::button_height + 4);
}

float spare_length(const Page& page, Rect bar, const std::vector<Key>& keys) {
  return std::accumulate(keys.begin(), keys.end(), std::max(bar.w, bar.h) - 2 * key_bar_padding,
                         [&](float left, const Key& key) { return left - least_length(page, bar, key); });
}

}  // namespace

std::vector<Key> offered_keys(const Page& page, std::vector<Key> keys) {
  std::erase_if(keys, [&](const Key& key) { return !page.offers(key.control); });
  return keys;
}

ui::Button button_for(const Page& page, const Key& key) {
  ui::Button button = button_for(page, key.control, key.emphasis, key.icon);
  if (!key.label.empty()) button.label = key.label;
  return button;
}

std::vector<Key> fitting_keys(const Page& page, Rect bar, std::vector<Key> keys) {
  keys = offered_keys(page, keys);
  while (keys.size() > 2 && spare_length(page, bar, keys) < 0) keys.erase(keys.end() - 2);
  return keys;
}

void key_bar(const Page& page, Rect bar, const std::vector<Key>& keys) {
  const std::vector<Key> shown = fitting_keys(page, bar, keys);
  if (shown.empty()) return;
  page.ui.backdrop("keys", bar);
  page.canvas.box(bar, theme::toolbar);
  const float extra = spare_length(page, bar, shown) / static_cast<float>(shown.size());
  Rect rest = bar.inset(key_bar_padding);
  for (const Key& key : shown) {
    const float length = least_length(page, bar, key) + extra;
    const Rect place = is_column(bar) ? ui::cut_top(rest, length) : ui::cut_left(rest, length);
    control_button(page, place, key.control, stacked_key(page, key));
  }
}

}  // namespace vivarium::screens
