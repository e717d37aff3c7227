// A wrapping board that fills the window.
#pragma once

#include "exhibit/view/view.h"

namespace vivarium::exhibit {

// At 1920×1080.
inline constexpr float play_cell_size = 15;

struct ScreenBoard {
  static constexpr int most_across = 512;

  life::Surface surface;
  View view;

  // `cell_size` is in pixels at 1920×1080, and scales with the window. The sides are even, so that a mirror's axes lie
  // between cells.
  static ScreenBoard filling(base::Rect window, float cell_size = play_cell_size) {
    const float pitch = std::max({std::round(cell_size * std::min(window.w, window.h) / 1080),
                                  std::ceil(std::max(window.w, window.h) / most_across), 2.F});
    const auto side = [pitch](float pixels) { return 2 * static_cast<life::Coord>(std::ceil(pixels / pitch / 2)); };
    return {{{side(window.w), side(window.h)}, life::Edges::wrap},
            {pitch, std::round(window.center().x), std::round(window.center().y)}};
  }

  // All of a board that may be larger than the one that fills the window.
  static View showing(life::Extent size, base::Rect window) {
    ScreenBoard screen = filling(window);
    const Fit whole{static_cast<double>(size.width), static_cast<double>(size.height), screen.view.pitch,
                    Fit::even_grid};
    if (size != screen.surface.size) screen.view.pitch = std::max(whole.pitch_in(window), 1.0);
    return screen.view;
  }
};

}  // namespace vivarium::exhibit
