// What lies behind the controls on every screen: the backdrop and the cells.
#pragma once

#include "exhibit/view/export_run.h"
#include "interface/screens/page.h"

namespace vivarium::screens {

inline constexpr float least_sign_pitch = 4;  // in pixels

ui::Palette palette_of(const exhibit::Colors& colors);

// All that scenery depends on, besides its cells.
struct Lighting {
  const exhibit::Settings& settings;
  Rect window;  // in pixels
  float scale = 1;
  float drift = 0;
  float between = 1;
  bool high_contrast = false;
};

Lighting lighting_of(const Page& page);

// Of a grid. A side without end reaches only well past `area`.
Rect pixels_of(life::Surface surface, const exhibit::View& view, Rect area);

base::Backdrop backdrop(const Lighting& lighting);
inline base::Backdrop backdrop(const Page& page) { return backdrop(lighting_of(page)); }

inline base::ScreenImage only_backdrop(const Page& page) { return {backdrop(page), {}, {}}; }
// The cells as `view` sees them, in the exhibit's colors, over the whole window.
base::CellField cell_field(const Lighting& lighting, const exhibit::Afterglow& cells, const exhibit::View& view);
// As its camera sees them, with grid lines only where its board is.
base::CellField cell_field(const Page& page, const exhibit::Simulation& simulation);

// Gliders are white, and a block has its letter's hue once it stands. There are no grid lines.
void color_by_letter(base::CellField& field, const exhibit::Construction& construction,
                     const exhibit::Simulation& cells);

// Makes the grid lines fainter or stronger, unless high contrast has set them.
void scale_lines(const Page& page, base::CellField& field, float factor);

// With no words or controls.
base::Frame picture_of(const exhibit::ExportRun& run, base::Size size, const exhibit::Settings& settings);

}  // namespace vivarium::screens
