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

// Calls `use(point, cell, share)` for each cell that lights the pixel at one of the meter's points.
template <typename Use>
void for_points(const FlashMeter& meter, life::BlockArea window, const ViewingConditions& viewing, const Use& use) {
  const life::Coord side = life::Coord{1} << window.level;
  const base::Rect first = viewing.view.pixels_of({window.blocks.x * side, window.blocks.y * side, side, side});
  const base::Rect inside = View().pixels_of({0, 0, window.blocks.width, window.blocks.height});

  const base::Rect area = viewing.area.moved(first.corner() * -1);
  const auto& points = meter.points();
  for (std::size_t point = 0; point < points.size(); ++point) {
    const base::Point at =
        base::Point{area.x + points[point].x * area.w, area.y + points[point].y * area.h} * (1 / first.w);
    for_modeled_cells(at, first.w, [&](base::Point cell, float share) {
      if (!inside.contains(cell)) return;
      const life::Coord index =
          static_cast<life::Coord>(cell.y) * window.blocks.width + static_cast<life::Coord>(cell.x);
      use(point, static_cast<std::size_t>(index), share);
    });
  }
}

}  // namespace

void FlashGuard::Response::tick(bool needed, float least) {
  held_for = needed ? holding_ticks : std::max(held_for - 1, 0);
  level = held_for > 0 ? 1 : std::clamp(least, level - release, level + release);
}

// A region is rounded down to whole patches, and is never more than a third of the picture.
void FlashGuard::fit_meters(const ViewingConditions& viewing) {
  const auto patches_in = [&](float pixels) {
    constexpr float most_regions = 40;
    const float regions = std::clamp(viewing.region ? pixels / *viewing.region : 0, 3.F, most_regions);
    return static_cast<int>(std::ceil(regions * FlashMeter::region_side));
  };
  const base::Size patches{patches_in(viewing.area.w), patches_in(viewing.area.h)};
  if (patches == cell_meter_.patches()) return;
  screen_meter_ = cell_meter_ = FlashMeter(patches);
  on_screen_.assign(cell_meter_.points().size(), 0);
}

void FlashGuard::tick(life::BlockArea window, Looks before, Looks now, const ViewingConditions& viewing) {
  fit_meters(viewing);
  // The cells' own changes: moving the view by hand must not blur them.
  std::vector<float> changes(on_screen_.size());
  for_points(cell_meter_, window, viewing, [&](std::size_t point, std::size_t cell, float share) {
    if (now[cell] != before[cell])
      changes[point] += share * (modeled_luminance(now[cell]) - modeled_luminance(before[cell]));
  });
  const double haste = std::log(std::max(viewing.rate, crisp_rate) / crisp_rate) / std::log(blurred_rate / crisp_rate);
  // The exposure starts from the last tick's looks, so the turn that calls for it is never shown.
  exposure_.tick(cell_meter_.sample(changes).flashing > tolerated_share,
                 blur * std::min(static_cast<float>(haste), 1.F));
  if (exposure_.level == 0) long_exposure_.reset();
  if (exposure_.level > 0)
    (long_exposure_ ? *long_exposure_ : long_exposure_.emplace(before)).expose(now, exposure_.level);
  watch_screen(window, now, viewing);
}

void FlashGuard::watch_screen(life::BlockArea window, Looks now, const ViewingConditions& viewing) {
  FlashMeter::Shares sweep;
  if (viewing.camera_drives || !screen_meter_.at_rest()) {
    std::vector<float> changes = std::exchange(on_screen_, std::vector<float>(on_screen_.size()));
    for_points(screen_meter_, window, viewing, [&](std::size_t point, std::size_t cell, float share) {
      const base::CellLook look = long_exposure_ ? long_exposure_->look(cell) : now[cell];
      if (look.presence > 0) on_screen_[point] += share * modeled_luminance(look);
    });
    std::ranges::transform(on_screen_, changes, changes.begin(), std::minus());
    if (!viewing.camera_drives) std::ranges::fill(changes, 0);
    sweep = screen_meter_.sample(changes);
  }
  dimming_.tick(sweep.nearly > tolerated_sweep.nearly || sweep.if_dimmed > tolerated_sweep.if_dimmed, 0);
}

float FlashGuard::brightness() const { return std::lerp(1.F, dim, dimming_.level); }

}  // namespace vivarium::exhibit
