// Keeps the cells safe to watch. It changes only how they look.
//
// As the rate rises, cells are blended over time like a long exposure. Whenever the unguarded picture would flash, the
// exposure is at its longest, which cannot flash. What blending cannot cure, a camera that sweeps bright cells across
// the screen by itself, is dimmed to below 0.1.
#pragma once

#include "exhibit/view/camera.h"
#include "exhibit/view/film.h"
#include "exhibit/view/flash_meter.h"

namespace vivarium::exhibit {

// How cells are being looked at.
struct Viewing {
  View view;
  base::Rect area;
  double rate = 0;  // generations a second
  bool camera_drives = false;
};

class FlashGuard {
 public:
  using Looks = Film::Looks;

  bool at_rest() const { return exposure_.level == 0 && dimming_.level == 0 && cell_meter_.at_rest(); }

  bool steps_in() const { return exposure_.held_for > 0 || dimming_.held_for > 0; }

  // `before` and `now` are the unguarded looks of the last tick and of this one.
  void tick(life::Window window, Looks before, Looks now, const Viewing& viewing);
  // `looks` are those of the new window.
  void move(life::Window from, life::Window to, Looks looks) {
    if (film_) film_->move(from, to, looks);
  }
  void apply(std::span<base::CellLook> looks) const {
    if (film_) film_->develop(looks);
  }
  // For the cells' colors.
  float brightness() const;

 private:
  // Goes from 0 to 1 at once when it is needed, and lets go slowly.
  struct Response {
    float level = 0;
    int held_for = 0;  // ticks

    void tick(bool needed, float least);
  };

  FlashMeter cell_meter_;
  FlashMeter screen_meter_;
  std::array<float, FlashMeter::count> on_screen_{};
  Response exposure_;
  Response dimming_;
  std::optional<Film> film_;  // only while there is any exposure
};

}  // namespace vivarium::exhibit
