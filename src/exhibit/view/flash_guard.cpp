#include "exhibit/view/flash_guard.h"

#include <bit>
#include "exhibit/view/cell_model.h"

namespace vivarium::exhibit {
namespace {

constexpr float dim = 0.27F;  // no color is then 0.1 brighter than the backdrop
// Of a region. The standard allows a quarter, but the meters see only a sample.
constexpr float tolerated_share = 0.18F;
// Dimming is the harsher cure but works at once, so it can wait longer.
constexpr FlashMeter::Shares tolerated_sweep{.nearly = 0.3F, .if_dimmed = 0.16F};
constexpr int a_second = 60;
constexpr int holding_ticks = 24;
constexpr float release = 1.F / 24;  // a tick

// Without any flashing, the exposure grows with the rate between these two.
constexpr double crisp_rate = 20;
constexpr double blurred_rate = 500;
constexpr float blur = 0.5F;

base::Rect first_block(life::BlockArea window, const View& view) {
  const life::Coord side = life::Coord{1} << window.level;
  const base::Point corner = view.pixels_of({window.blocks.x * side, window.blocks.y * side, 1, 1}).corner();
  const auto pitch = static_cast<float>(view.pitch * static_cast<double>(side));
  return {corner.x, corner.y, pitch, pitch};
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
  exposures_.assign(cell_meter_.points().size() / FlashMeter::patch_side / FlashMeter::patch_side,
                    exposures_.empty() ? Response() : std::ranges::max(exposures_, {}, &Response::level));
  shutters_.assign(exposures_.size(), {});
  tapped_.reset();
  still_for_ = a_second;
  on_screen_.assign(cell_meter_.points().size(), 0);
}

void FlashGuard::place_taps(life::BlockArea window, const ViewingConditions& viewing) {
  const std::tuple sight{window, viewing.view, viewing.area};
  const auto last = std::exchange(tapped_, sight);
  still_for_ = last && last != sight ? 0 : std::min(still_for_ + 1, a_second);
  if (last == sight) return;
  const base::Rect first = first_block(window, viewing.view);
  const base::Rect inside = View().pixels_of({0, 0, window.blocks.width, window.blocks.height});
  const base::Rect area = viewing.area.moved(first.corner() * -1);
  const auto width = static_cast<int>(window.blocks.width);
  taps_.clear();
  for (std::uint32_t point = 0; const base::Point place : cell_meter_.points()) {
    base::Point at = base::Point{area.x + place.x * area.w, area.y + place.y * area.h} * (1 / first.w);
    at.x += static_cast<float>(viewing.view.lean()) * (at.y - 0.5F);
    const auto add = [&](int x, int y, float share) {
      if (share > 0 && x >= 0 && y >= 0 && x < width && y < window.blocks.height)
        taps_.push_back({point, static_cast<std::uint32_t>(y * width + x), share});
    };
    if (inside.contains(at)) for_modeled_cells(at, first.w, add);
    ++point;
  }
}

void FlashGuard::tick(life::BlockArea window, Looks before, Looks now, const ViewingConditions& viewing) {
  fit_meters(viewing);
  place_taps(window, viewing);
  // The cells' own changes: moving the view by hand must not blur them.
  std::vector<float> changes(on_screen_.size());
  for (const auto [point, cell, share] : taps_) {
    if (std::bit_cast<std::uint32_t>(now[cell]) != std::bit_cast<std::uint32_t>(before[cell]))
      changes[point] +=
          share * (modeled_luminance(now[cell], is_colored_) - modeled_luminance(before[cell], is_colored_));
  }
  const double haste = std::log(std::max(viewing.rate, crisp_rate) / crisp_rate) / std::log(blurred_rate / crisp_rate);
  const bool flashes = cell_meter_.sample(changes).flashing > tolerated_share;
  const double patch = viewing.area.w / static_cast<float>(cell_meter_.patches().width);
  const bool is_local = still_for_ == a_second && !viewing.view.is_hexagonal && viewing.view.pitch <= patch;
  const std::vector<bool> over =
      flashes && is_local ? cell_meter_.patches_over(tolerated_share) : std::vector<bool>(exposures_.size(), flashes);
  bool is_exposed = false;
  is_holding_ = false;
  for (std::size_t index = 0; index < exposures_.size(); ++index) {
    Response& exposure = exposures_[index];
    exposure.tick(over[index], blur * std::min(static_cast<float>(haste), 1.F));
    is_exposed = is_exposed || exposure.level > 0;
    is_holding_ = is_holding_ || exposure.held_for > 0;
  }
  if (is_exposed) {
    // It starts from the last tick's looks, so the turn that calls for it is never shown.
    if (!long_exposure_) long_exposure_.emplace(before);
    expose(window, now, viewing);
  } else if (long_exposure_) {
    long_exposure_.reset();
    std::ranges::fill(shutters_, LongExposure::Shutter());
  }
  watch_screen(now, viewing);
}

// Each cell goes by the patch that its middle lies in, or by the nearest.
void FlashGuard::expose(life::BlockArea window, Looks now, const ViewingConditions& viewing) {
  for (std::size_t index = 0; index < shutters_.size(); ++index)
    shutters_[index].set(exposures_[index].level, is_colored_);
  if (std::ranges::count(exposures_, exposures_.front()) == std::ssize(exposures_)) {
    long_exposure_->expose(now, 0, now.size(), shutters_.front());
    return;
  }
  const base::Rect first = first_block(window, viewing.view);
  const auto edges = [&](float start, float length, int patches, float origin, life::Coord cells) {
    std::vector<std::size_t> all{0};
    for (int patch = 1; patch < patches; ++patch) {
      const float pixel = start + length * static_cast<float>(patch) / static_cast<float>(patches);
      all.push_back(
          static_cast<std::size_t>(std::clamp(std::round((pixel - origin) / first.w), 0.F, static_cast<float>(cells))));
    }
    all.push_back(static_cast<std::size_t>(cells));
    return all;
  };
  const auto columns = edges(viewing.area.x, viewing.area.w, cell_meter_.patches().width, first.x, window.blocks.width);
  const auto rows = edges(viewing.area.y, viewing.area.h, cell_meter_.patches().height, first.y, window.blocks.height);
  for (std::size_t patch = 0; patch < shutters_.size(); ++patch) {
    const std::size_t column = patch % (columns.size() - 1);
    const std::size_t row = patch / (columns.size() - 1);
    for (std::size_t y = rows[row]; y < rows[row + 1]; ++y)
      long_exposure_->expose(now, y * columns.back() + columns[column], columns[column + 1] - columns[column],
                             shutters_[patch]);
  }
}

void FlashGuard::watch_screen(Looks now, const ViewingConditions& viewing) {
  FlashMeter::Shares sweep;
  if (viewing.camera_drives || !screen_meter_.at_rest()) {
    std::vector<float> changes = std::exchange(on_screen_, std::vector<float>(on_screen_.size()));
    for (const auto [point, cell, share] : taps_) {
      const base::CellLook look = long_exposure_ ? long_exposure_->look(cell) : now[cell];
      if (look.presence > 0) on_screen_[point] += share * modeled_luminance(look, is_colored_);
    }
    std::ranges::transform(on_screen_, changes, changes.begin(), std::minus());
    if (!viewing.camera_drives) std::ranges::fill(changes, 0);
    sweep = screen_meter_.sample(changes);
  }
  dimming_.tick(sweep.nearly > tolerated_sweep.nearly || sweep.if_dimmed > tolerated_sweep.if_dimmed, 0);
}

float FlashGuard::brightness() const { return std::lerp(1.F, dim, dimming_.level); }

}  // namespace vivarium::exhibit
