#include "interface/ui/scroll.h"

#include <utility>

namespace vivarium::ui {
namespace {

constexpr float glide = 0.18F;  // of the remaining way, each tick
constexpr float velocity_memory = 0.6F;

}  // namespace

void Scroll::arrange(Axis axis, Rect view, float content_length, float padding) {
  axis_ = axis;
  view_ = view;
  padding_ = padding;
  most_ = std::max(0.F, content_length - distance({view.w, view.h}));
  offset_ = std::min(offset_, most_);
  shown_ = std::min(shown_, most_);
}

Rect Scroll::thumb() const {
  constexpr float width = 4;
  if (axis_ == Axis::horizontal || most_ < width) return {};
  const Rect track = view_.inset(width / 2, 3 * width);
  const float length = track.h * std::max(view_.h / (view_.h + most_), 0.1F);
  return {track.right() - width, track.y + (track.h - length) * shown_ / most_, width, length};
}

void Scroll::move(float by) { offset_ = std::clamp(offset_ + by, 0.F, most_); }

void Scroll::drag(Point by) {
  offset_ = shown_;
  move(-distance(by));
  shown_ = offset_;
  dragged_ -= distance(by);
}

void Scroll::fling() { move(std::exchange(velocity_, 0) / glide); }

void Scroll::reveal(Rect area) {
  const float latest = distance(area.corner() - view_.corner()) - padding_;
  const float earliest = distance({area.right() - view_.right(), area.bottom() - view_.bottom()}) + padding_;
  move(std::min(std::max(offset_, earliest), latest) - offset_);
}

void Scroll::tick() {
  velocity_ = std::lerp(std::exchange(dragged_, 0), velocity_, velocity_memory);
  shown_ = std::abs(offset_ - shown_) < 0.5F ? offset_ : std::lerp(shown_, offset_, glide);
}

}  // namespace vivarium::ui
