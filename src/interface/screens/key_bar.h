// A phone's few keys, each with a word under its icon. The last leads to those that have no room.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

struct Key {
  Control control{};
  const base::Icon* icon = nullptr;
  std::string label;  // if not the control's own
  Emphasis emphasis = Emphasis::normal;
};

std::vector<Key> offered_keys(const Page& page, std::vector<Key> keys);
// It is good for as long as `key`.
ui::Button button_for(const Page& page, const Key& key);

inline constexpr float key_bar_height = 78;
inline constexpr float key_column_width = 126;

// Those that a row or a column has room for: the first ones, and the last.
std::vector<Key> fitting_keys(const Page& page, Rect bar, std::vector<Key> keys);
void key_bar(const Page& page, Rect bar, const std::vector<Key>& keys);

}  // namespace vivarium::screens
