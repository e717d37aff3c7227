// A wrapping board that fills the window.
#pragma once

#include "exhibit/settings/worlds/world.h"
#include "exhibit/view/view.h"

namespace vivarium::exhibit {

struct ScreenBoard {
  static constexpr int most_across = 512;

  life::Surface surface;
  View view;

  // `cell_size` is in pixels at 1920×1080, and scales with the window. The sides are even, so that a mirror's axes lie
  // between cells. Hexagons lean, and need a wider board.
  static ScreenBoard filling(base::Rect window, float cell_size, bool is_hexagonal = false) {
    const float width = window.w + (is_hexagonal ? window.h / 2 : 0);
    const float pitch = std::max({std::round(cell_size * std::min(window.w, window.h) / 1080),
                                  std::ceil(std::max(width, window.h) / most_across), 2.F});
    const auto side = [pitch](float pixels) { return 2 * static_cast<life::Coord>(std::ceil(pixels / pitch / 2)); };
    return {{{side(width), side(window.h)}, life::Edges::wrap},
            {pitch, std::round(window.center().x), std::round(window.center().y), {}, is_hexagonal}};
  }

  // All of a board that may be larger than the one that fills the window.
  static View showing(life::Extent size, base::Rect window, float cell_size, bool is_hexagonal) {
    ScreenBoard screen = filling(window, cell_size, is_hexagonal);
    const Fit whole{static_cast<double>(size.width), static_cast<double>(size.height), screen.view.pitch,
                    Fit::even_grid};
    if (size != screen.surface.size) screen.view.pitch = std::max(whole.pitch_in(window), 1.0);
    return screen.view;
  }
};

}  // namespace vivarium::exhibit
