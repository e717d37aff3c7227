#include "interface/screens/window_layout.h"

#include "interface/ui/theme.h"

namespace vivarium::screens {
namespace {

constexpr float widest_stack = 1.15F;    // width over height
constexpr float readable_scale = 0.74F;  // below it, parts give way before the type shrinks further
constexpr float least_scale = 0.7F;
constexpr float widest_phone = 470;  // in points

float scale_to_fit(base::Rect pixels, float width, float height) {
  return std::min(pixels.w / width, pixels.h / height);
}

}  // namespace

WindowLayout whole_window(const base::Resize& window, float enlargement) {
  const base::Rect pixels = base::Rect::of(window.size);
  const bool wide = pixels.w > widest_stack * pixels.h;
  const float proportional = wide ? scale_to_fit(pixels, 1920, 1080) : scale_to_fit(pixels, 800, 1360);
  // The least room that the parts can do with.
  const float largest = wide ? scale_to_fit(pixels, 1100, 640) : scale_to_fit(pixels, 648, 760);
  if (largest < least_scale * window.density || std::min(pixels.w, pixels.h) < widest_phone * window.density) {
    const float most = wide ? scale_to_fit(pixels, 650, 400) : scale_to_fit(pixels, 400, 400);
    return {pixels, wide, std::min(ui::theme::phone_scale * window.density * std::max(enlargement, 1.F), most), true};
  }
  return {pixels, wide, std::min(std::max(proportional, readable_scale * window.density) * enlargement, largest)};
}

WindowLayout lower_half(const base::Resize& window, float enlargement) {
  const WindowLayout whole = whole_window(window, enlargement);
  const float top = std::round(whole.pixels.h / 2);
  const base::Rect half{0, top, whole.pixels.w, whole.pixels.h - top};
  const bool wide = half.w > half.h;
  return {half, wide, std::min(whole.scale, wide ? scale_to_fit(half, 1230, 640) : scale_to_fit(half, 648, 760))};
}

}  // namespace vivarium::screens
