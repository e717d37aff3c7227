// What Play and the tour both show to somebody who has just walked up.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// The canvas's units to a pixel of a 1920×1080 picture, either way up, and no less than reads well.
float visitor_unit(const Page& page);

// Rings around a fingertip.
void touch_rings(const Page& page, Point at, ui::Color color);

// The height that the curator's logo takes in such a room, which is none if there is no logo.
float logo_height(const Page& page, float most_width, float most_height);
// At the top of the area.
void logo(const Page& page, Rect area, Align align);

// Centered or from the left. Its last word is in the cells' colors.
void closing_line(ui::Canvas& canvas, Rect area, std::string_view line, const ui::TextStyle& style,
                  Align align = Align::left);

}  // namespace vivarium::screens
