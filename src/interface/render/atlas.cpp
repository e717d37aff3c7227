#include "interface/render/atlas.h"

#include <fmt/format.h>

namespace vivarium::render {

void Atlas::fit(base::Size window) {
  const auto rounded_up = [](int length) { return (length + 511) / 512 * 512; };
  const base::Size size{rounded_up(window.width), rounded_up(window.height * 3 / 4 + 1)};
  if (size == texture_.size()) return;
  texture_.resize(size);
  clear();
}

void Atlas::clear() {
  entries_.clear();
  x_ = shelf_top_ = shelf_bottom_ = 0;
}

std::optional<Atlas::Entry> Atlas::find_or_add(const base::Mark& mark) {
  std::string key = mark.icon != nullptr ? fmt::format("icon {} {}", fmt::ptr(mark.icon), mark.rect.w)
                                         : cache_key(mark.text, mark.font);
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second;

  const Mask mask =
      mark.icon != nullptr ? icon_mask(*mark.icon, static_cast<int>(mark.rect.w)) : fonts_.mask(mark.text, mark.font);
  const auto [width, height] = mask.size;
  if (x_ + width > texture_.size().width) {
    x_ = 0;
    shelf_top_ = shelf_bottom_;
  }
  if (width > texture_.size().width || shelf_top_ + height > texture_.size().height) return std::nullopt;

  texture_.upload(x_, shelf_top_, mask.size, mask.coverage.data());
  const Entry entry{base::Rect::of(mask.size).moved({static_cast<float>(x_), static_cast<float>(shelf_top_)}),
                    mask.anchor};
  x_ += width;
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + height);
  return entries_.emplace(std::move(key), entry).first->second;
}

}  // namespace vivarium::render
