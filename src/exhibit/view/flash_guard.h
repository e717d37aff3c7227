// Keeps the cells safe to watch. It changes only how they look.
//
// As the rate rises, cells are blended over time like a long exposure. Whenever the unguarded picture would flash, the
// exposure is at its longest, which cannot flash: only around that place, if the view stands still and cells are small.
// What blending cannot cure, a camera that sweeps bright cells across
// the screen by itself, is dimmed to below 0.1.
#pragma once

#include "exhibit/view/camera.h"
#include "exhibit/view/flash_meter.h"
#include "exhibit/view/long_exposure.h"

namespace vivarium::exhibit {

// How cells are being looked at.
struct ViewingConditions {
  View view;
  base::Rect area;
  double rate = 0;  // generations a second
  bool camera_drives = false;
  std::optional<float> region;  // as Accessibility::flash_region
};

class FlashGuard {
 public:
  using Looks = LongExposure::Looks;

  explicit FlashGuard(bool is_colored) : is_colored_(is_colored) {}

  bool at_rest() const { return !long_exposure_ && dimming_.level == 0 && cell_meter_.at_rest(); }

  bool steps_in() const { return is_holding_ || dimming_.held_for > 0; }

  // `before` and `now` are the unguarded looks of the last tick and of this one.
  void tick(life::BlockArea window, Looks before, Looks now, const ViewingConditions& viewing);
  // `looks` are those of the new window.
  void move(life::BlockArea from, life::BlockArea to, Looks looks) {
    if (long_exposure_) long_exposure_->move(from, to, looks);
  }
  void apply(std::span<base::CellLook> looks) const {
    if (long_exposure_) long_exposure_->develop(looks);
  }
  // For the cells' colors.
  float brightness() const;

 private:
  // A cell that lights the pixel at one of the meter's points.
  struct Tap {
    std::uint32_t point = 0;
    std::uint32_t cell = 0;
    float share = 1;
  };
  // Goes from 0 to 1 at once when it is needed, and lets go slowly.
  struct Response {
    float level = 0;
    int held_for = 0;  // ticks

    void tick(bool needed, float least);
    bool operator==(const Response&) const = default;
  };

  void fit_meters(const ViewingConditions& viewing);
  void expose(life::BlockArea window, Looks now, const ViewingConditions& viewing);
  void place_taps(life::BlockArea window, const ViewingConditions& viewing);
  void watch_screen(Looks now, const ViewingConditions& viewing);

  bool is_colored_;
  FlashMeter cell_meter_{base::Size{}};
  FlashMeter screen_meter_{base::Size{}};
  std::vector<Tap> taps_;
  std::optional<std::tuple<life::BlockArea, View, base::Rect>> tapped_;  // what they are for
  std::vector<float> on_screen_;
  // One for each of the meter's patches.
  std::vector<Response> exposures_;
  std::vector<LongExposure::Shutter> shutters_;
  int still_for_ = 0;  // ticks since the view last moved
  bool is_holding_ = false;
  Response dimming_;
  std::optional<LongExposure> long_exposure_;  // only while there is any exposure
};

}  // namespace vivarium::exhibit
