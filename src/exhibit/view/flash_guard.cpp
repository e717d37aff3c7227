#include "exhibit/view/flash_guard.h"

#include "exhibit/view/cell_model.h"

namespace vivarium::exhibit {
namespace {

constexpr float dim = 0.27F;  // no color is then 0.1 brighter than the backdrop
// Of a region. The standard allows a quarter, but the meters see only a sample.
constexpr float tolerated_share = 0.14F;
// Dimming is the harsher cure but works at once, so it can wait longer.
constexpr FlashMeter::Shares tolerated_sweep{.nearly = 0.3F, .if_dimmed = 0.16F};
constexpr int holding_ticks = 24;
constexpr float release = 1.F / 24;  // a tick

// Without any flashing, the exposure grows with the rate between these two.
constexpr double crisp_rate = 20;
constexpr double blurred_rate = 500;
constexpr float blur = 0.5F;

// Calls `use(point, index)` for each of the meter's points that lies on a cell, and not in a gap or off the window.
template <typename Use>
void for_points(life::BlockArea window, const ViewingConditions& viewing, const Use& use) {
  const life::Coord side = life::Coord{1} << window.level;
  const base::Rect first = viewing.view.pixels_of({window.blocks.x * side, window.blocks.y * side, side, side});
  const base::Rect inside = View().pixels_of({0, 0, window.blocks.width, window.blocks.height});
  const base::Rect body = modeled_body(first.w);
  const base::Rect area = viewing.area.moved(first.corner() * -1);
  const auto& points = FlashMeter::points();
  for (std::size_t point = 0; point < points.size(); ++point) {
    const base::Point at =
        base::Point{area.x + points[point].x * area.w, area.y + points[point].y * area.h} * (1 / first.w);
    if (!inside.contains(at)) continue;
    const auto x = static_cast<life::Coord>(at.x);
    const auto y = static_cast<life::Coord>(at.y);
    if (body.contains(at - base::Point{static_cast<float>(x), static_cast<float>(y)}))
      use(point, static_cast<std::size_t>(y * window.blocks.width + x));
  }
}

}  // namespace

void FlashGuard::Response::tick(bool needed, float least) {
  held_for = needed ? holding_ticks : std::max(held_for - 1, 0);
  level = held_for > 0 ? 1 : std::clamp(least, level - release, level + release);
}

void FlashGuard::tick(life::BlockArea window, Looks before, Looks now, const ViewingConditions& viewing) {
  // The cells' own changes: moving the view by hand must not blur them.
  std::array<float, FlashMeter::count> changes{};
  for_points(window, viewing, [&](std::size_t point, std::size_t cell) {
    if (now[cell] != before[cell]) changes[point] = modeled_luminance(now[cell]) - modeled_luminance(before[cell]);
  });
  const double haste = std::log(std::max(viewing.rate, crisp_rate) / crisp_rate) / std::log(blurred_rate / crisp_rate);
  exposure_.tick(cell_meter_.sample(changes).nearly > tolerated_share, blur * std::min(static_cast<float>(haste), 1.F));
  if (exposure_.level == 0) long_exposure_.reset();
  if (exposure_.level > 0)
    (long_exposure_ ? *long_exposure_ : long_exposure_.emplace(before)).expose(now, exposure_.level);

  FlashMeter::Shares sweep;
  if (viewing.camera_drives || !screen_meter_.at_rest()) {
    changes = std::exchange(on_screen_, {});
    for_points(window, viewing, [&](std::size_t point, std::size_t cell) {
      on_screen_[point] = modeled_luminance(long_exposure_ ? long_exposure_->look(cell) : now[cell]);
    });
    std::ranges::transform(on_screen_, changes, changes.begin(), std::minus());
    if (!viewing.camera_drives) changes = {};
    sweep = screen_meter_.sample(changes);
  }
  dimming_.tick(sweep.nearly > tolerated_sweep.nearly || sweep.if_dimmed > tolerated_sweep.if_dimmed, 0);
}

float FlashGuard::brightness() const { return std::lerp(1.F, dim, dimming_.level); }

}  // namespace vivarium::exhibit
