#include "interface/render/atlas.h"

#include <fmt/format.h>
#include <utility>

namespace vivarium::render {
namespace {

std::string key_of(const base::Mark& mark) {
  return mark.icon != nullptr ? fmt::format("icon {} {}", fmt::ptr(mark.icon), mark.rect.w)
                              : cache_key(mark.text, mark.font);
}

}  // namespace

void Atlas::fit(base::Size window) {
  const auto rounded_up = [](int length) { return (length + 511) / 512 * 512; };
  const base::Size size{rounded_up(window.width), rounded_up(window.height * 3 / 4 + 1)};
  if (std::exchange(usual_size_, size) == size) return;
  texture_.resize(size);
  clear();
}

void Atlas::clear() {
  entries_.clear();
  x_ = shelf_top_ = shelf_bottom_ = 0;
}

bool Atlas::grow() {
  const base::Size size = texture_.size();
  if (size.height > 2 * usual_size_.height || size.height > 2048) return false;
  texture_.resize({size.width, 2 * size.height});
  return true;
}

std::optional<Atlas::Entry> Atlas::find(const base::Mark& mark) const {
  const auto found = entries_.find(key_of(mark));
  return found != entries_.end() ? std::optional(found->second) : std::nullopt;
}

bool Atlas::add(const base::Mark& mark) {
  std::string key = key_of(mark);
  if (entries_.contains(key)) return true;

  const Mask mask =
      mark.icon != nullptr ? icon_mask(*mark.icon, static_cast<int>(mark.rect.w)) : fonts_.mask(mark.text, mark.font);
  const auto [width, height] = mask.size;
  if (x_ + width > texture_.size().width) {
    x_ = 0;
    shelf_top_ = shelf_bottom_;
  }
  if (width > texture_.size().width) return true;  // wider than the window, and never drawn
  if (shelf_top_ + height > texture_.size().height) return false;

  texture_.upload(x_, shelf_top_, mask.size, mask.coverage.data());
  const Entry entry{base::Rect::of(mask.size).moved({static_cast<float>(x_), static_cast<float>(shelf_top_)}),
                    mask.anchor};
  x_ += width;
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + height);
  entries_.emplace(std::move(key), entry);
  return true;
}

}  // namespace vivarium::render
