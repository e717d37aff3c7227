// A wrapping board that fills the window.
#pragma once

#include "exhibit/view/view.h"

namespace vivarium::exhibit {

// At 1920×1080.
inline constexpr float play_cell_size = 15;

struct ScreenBoard {
  life::Surface surface;
  View view;

  // `cell_size` is in pixels at 1920×1080, and scales with the window. The sides are even, so that a mirror's axes lie
  // between cells.
  static ScreenBoard filling(base::Rect window, float cell_size = play_cell_size) {
    constexpr float most_across = 512;
    const float pitch = std::max({std::round(cell_size * std::min(window.w, window.h) / 1080),
                                  std::ceil(std::max(window.w, window.h) / most_across), 2.F});
    const auto side = [pitch](float pixels) { return 2 * static_cast<life::Coord>(std::ceil(pixels / pitch / 2)); };
    return {{{side(window.w), side(window.h)}, life::Edges::wrap},
            {pitch, std::round(window.center().x), std::round(window.center().y)}};
  }
};

}  // namespace vivarium::exhibit
