// Layout by cutting: each call takes a strip off a rectangle and leaves the rest.
#pragma once

#include <array>

#include "interface/ui/theme.h"

namespace vivarium::ui {

inline Rect cut_top(Rect& from, float height, float gap = 0) {
  const Rect strip{from.x, from.y, from.w, height};
  from.y += height + gap;
  from.h -= height + gap;
  return strip;
}

inline Rect cut_bottom(Rect& from, float height, float gap = 0) {
  const Rect strip{from.x, from.bottom() - height, from.w, height};
  from.h -= height + gap;
  return strip;
}

inline Rect cut_left(Rect& from, float width, float gap = 0) {
  const Rect strip{from.x, from.y, width, from.h};
  from.x += width + gap;
  from.w -= width + gap;
  return strip;
}

inline Rect cut_right(Rect& from, float width, float gap = 0) {
  const Rect strip{from.right() - width, from.y, width, from.h};
  from.w -= width + gap;
  return strip;
}

// Side by side, sharing the width in proportion to their weights.
template <typename... Weights>
std::array<Rect, sizeof...(Weights)> columns(Rect area, float gap, Weights... weights) {
  const float share = (area.w - gap * (sizeof...(Weights) - 1)) / static_cast<float>((weights + ...));
  return {cut_left(area, share * static_cast<float>(weights), gap)...};
}

// Calls `place(area, item)` for each item, in rows of as many as are at least `width` wide, cut off the top of `rest`.
template <typename Items, typename Place>
void flow(Rect& rest, const Items& items, float width, float height, const Place& place) {
  const float across = std::max(1.F, std::floor((rest.w + theme::gap) / (width + theme::gap)));
  width = (rest.w + theme::gap) / across - theme::gap;
  Rect row;
  for (const auto& item : items) {
    if (row.w < width / 2) row = cut_top(rest, height, theme::gap);
    place(cut_left(row, width, theme::gap), item);
  }
  if (!std::empty(items)) cut_top(rest, -theme::gap);
}

}  // namespace vivarium::ui
